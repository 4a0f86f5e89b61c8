import { isRecord } from './field.js'

/** Every part of a JSON value, each parent before its children. */
export function nodesOf(value: unknown, at: (string | number)[] = []): { path: (string | number)[]; value: unknown }[] {
  const children = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : []
  return children.flatMap(([key, child]: [string | number, unknown]) => [
    { path: [...at, key], value: child },
    ...nodesOf(child, [...at, key]),
  ])
}

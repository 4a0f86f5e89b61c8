// Kubernetes' quantities. client-node's reader throws on a fraction of a binary unit, such as `1.5Gi`.

/** In base units. NaN if it is not a quantity. */
export function parseQuantity(quantity: unknown): number {
  const [, digits, suffix = ''] = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([numkMGTPE]|[KMGTPE]i)?$/i.exec(String(quantity)) ?? []
  const factor = suffix.endsWith('i')
    ? 1024 ** ' KMGTPE'.indexOf(suffix.charAt(0))
    : 1000 ** ('num kMGTPE'.indexOf(suffix || ' ') - 3)
  return Number((Number(digits) * factor).toPrecision(15))
}

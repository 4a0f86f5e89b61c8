/** Prints a Markdown table's head, and returns what prints each row as soon as it is known. */
export function startTable(...columns: string[]) {
  const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`)
  row(...columns)
  row(...columns.map(() => '---'))
  return row
}

export const median = (samples: number[]) => samples.toSorted((a, b) => a - b)[samples.length >> 1]

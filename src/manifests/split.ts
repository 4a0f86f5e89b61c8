// A file's text to the texts of its documents. Each is parsed alone, so one syntax error hides no other.

export interface DocumentText {
  file: string
  /** The file's line on which `text` starts. */
  line: number
  text: string
}

const SEPARATOR = /(?<![^\n])---(?=[\s#])/g
const CONTENT = /^(?!%YAML)[^\S\n\u2028\u2029]*[^#\s]/m

function* cutAtSeparators(text: string): Generator<string> {
  let start = 0
  for (const match of text.matchAll(SEPARATOR)) {
    yield text.slice(start, match.index)
    start = match.index + match[0].length
  }
  yield text.slice(start)
}

/** Cuts between JSON objects that follow each other, as `jq` prints them. */
function* cutJson(text: string): Generator<string> {
  let start = 0
  if (/^\s*\{\s*"/.test(text)) {
    let depth = 0
    let quoted = false
    let closed = false
    for (let at = 0; at < text.length; at++) {
      const char = text[at]
      if (char === '"') quoted = !quoted
      else if (quoted) at += char === '\\' ? 1 : 0
      else if (char === '}') closed = --depth === 0
      else if (char === '{' && depth++ === 0 && closed) yield text.slice(start, (start = at))
    }
  }
  yield text.slice(start)
}

/** Leaves out documents that hold only comments. */
export function* splitDocuments({ file, line, text }: DocumentText): Generator<DocumentText> {
  // Files that were joined keep their byte-order marks.
  const unix = text.replace(/\r\n?/g, '\n').replaceAll('\n\uFEFF', '\n')
  // kubectl ends the last line too, which shows in a block scalar.
  for (const part of cutAtSeparators(unix.endsWith('\n') ? unix : `${unix}\n`)) {
    for (const piece of cutJson(part)) {
      if (CONTENT.test(piece)) yield { file, line, text: piece }
      for (let at = piece.indexOf('\n'); at >= 0; at = piece.indexOf('\n', at + 1)) line++
    }
  }
}

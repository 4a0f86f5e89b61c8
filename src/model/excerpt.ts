// The part of a log that is worth showing: its end, with long stack traces folded so that the error stays in view.

/** Frames are indented in most languages. Go, PHP and .NET put some at the margin. */
const FRAME = /^\s+\S|^[^\s(]+\S*\(.*\)$|^goroutine \d|^created by |^#\d+ |^--- End of /
/** Also an inner error, which may be indented: ` ---> System.IO.IOException: …`, `[cause]: Error: …`. */
const ERROR = /(?:Error|Exception)\b(?:[^:(]{0,40}:\s| \(\w+\): |$)|^(?:panic|fatal error): /
/** A logger may put a time or a label before each frame. */
const PREFIXED_FRAME = /\sat \S.*(?::\d+\)?|:line \d+|\((?:Native Method|Unknown Source)\))(?: ~?\[.*\])?$/
/** The innermost frames come first, except in Python. */
const FRAMES_AT_EACH_END = 3
const SHORTEST_FOLD = 3
/** How far above its first frame an error's message may begin. */
const MESSAGE_LINES = 4
/** A line's kind shows in its start, and some lines are very long. */
const LOOKED_AT = 500

function isError(line: string): boolean {
  return ERROR.test(line.slice(0, LOOKED_AT))
}

function isFrame(line: string): boolean {
  const start = line.slice(0, LOOKED_AT)
  return (FRAME.test(start) || PREFIXED_FRAME.test(start)) && !isError(line)
}

function foldTraces(lines: string[]): string[] {
  const runs: string[][] = []
  let isInTrace = false
  for (const line of lines) {
    // Go leaves a blank line between goroutines.
    const belongs: boolean = line.trim() ? isFrame(line) : isInTrace
    if (belongs && isInTrace) runs.at(-1)?.push(line)
    else runs.push([line])
    isInTrace = belongs
  }
  return runs.flatMap((run) => {
    const hidden = run.length - 2 * FRAMES_AT_EACH_END
    if (hidden < SHORTEST_FOLD) return run
    return [...run.slice(0, FRAMES_AT_EACH_END), `    … ${hidden} more lines`, ...run.slice(-FRAMES_AT_EACH_END)]
  })
}

/** At most `most` characters, in whole lines. Traces are folded only if it does not fit otherwise. */
export function shortenedLog(log: string, most: number): string {
  if (log.length <= most) return log
  const folded = foldTraces(log.split('\n')).join('\n')
  if (folded.length <= most) return folded
  // Half a line could hold half a secret, so a last line that is too long stays whole.
  const cut = folded.indexOf('\n', folded.length - most - 1)
  return folded.slice((cut < 0 ? folded.lastIndexOf('\n') : cut) + 1)
}

/** At most `most` lines. The last error that has a trace is kept, however much was printed after it. */
export function excerptOf(lines: string[], most: number): string[] {
  if (lines.length <= most) return lines
  const folded = foldTraces(lines)
  const start = Math.max(folded.length - most, 0)
  const error = folded.findLastIndex(
    (line, index) => isError(line) && folded.slice(Math.max(index - 1, 0), index + 1 + MESSAGE_LINES).some(isFrame),
  )
  if (error < 0 || error >= start || most < 4) return folded.slice(start)
  // Python's error follows its innermost frame.
  const first = isFrame(folded[error - 1] ?? '') ? error - 1 : error
  const head = folded.slice(first, first + Math.min(1 + MESSAGE_LINES, Math.floor(most / 2)))
  return [...head, '…', ...folded.slice(start + head.length + 1)]
}

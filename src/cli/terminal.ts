// Prints progress and the report: live in a terminal, as plain lines elsewhere.
import type { WriteStream } from 'node:tty'
import { styleText } from 'node:util'
import { formatDuration } from '../model/duration.js'
import type { Progress, Report } from '../model/report.js'
import { jobLogGroups, progressLines, reportLines } from '../report/log.js'

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const FRAME_MS = 100
const ERASE_LINE = '\r\x1b[2K'

type Style = 'bold' | 'red' | 'green' | 'yellow'

export class Terminal {
  private readonly hasColors: boolean
  private spinner?: NodeJS.Timeout
  private phase = 'Starting'

  constructor(
    private readonly out: WriteStream,
    env: NodeJS.ProcessEnv,
  ) {
    const isLive = out.isTTY && env.TERM !== 'dumb'
    this.hasColors = isLive && !env.NO_COLOR
    if (isLive) this.spinner = setInterval(() => this.spin(), FRAME_MS).unref()
  }

  progress(progress: Progress): void {
    const lines = progressLines(progress)
    if (progress.type === 'phase') this.phase = lines.join(' ')
    const style = ({ phase: 'bold', problem: 'yellow', line: undefined, output: undefined } as const)[progress.type]
    this.print(lines.map((line) => (style === 'bold' ? '' : '  ') + this.paint(line, style)))
  }

  end(report: Report): void {
    for (const { title, lines } of jobLogGroups(report, false))
      this.print([this.paint(title, 'bold'), ...lines.map((line) => `  ${line}`)])
    const lines = reportLines(report)
    const styleOf = (line: string, index: number): Style | undefined => {
      if (index === lines.length - 1) return report.passed ? 'green' : 'red'
      if (line.startsWith('Cause: ')) return 'bold'
      return line.startsWith('  + ') ? 'green' : line.startsWith('  - ') ? 'red' : undefined
    }
    this.print(lines.map((line, index) => this.paint(line, styleOf(line, index))))
    clearInterval(this.spinner)
    this.spinner = undefined
  }

  private paint(line: string, style: Style | undefined): string {
    return style && this.hasColors ? styleText(style, line, { validateStream: false }) : line
  }

  private print(lines: string[]): void {
    this.out.write((this.spinner ? ERASE_LINE : '') + lines.map((line) => `${line}\n`).join(''))
  }

  /** The status line must not wrap, or it could not be erased. */
  private spin(): void {
    const elapsed = performance.now()
    const frame = SPINNER.charAt(Math.floor(elapsed / FRAME_MS) % SPINNER.length)
    const status = `${frame} ${formatDuration(elapsed)}  ${this.phase}`
    this.out.write(ERASE_LINE + status.slice(0, (this.out.columns || 80) - 1))
  }
}

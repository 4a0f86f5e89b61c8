// A file to its text.
import fs from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { shownPath } from './files.js'
import { Budget } from './limits.js'
import type { DocumentText } from './split.js'

export function readText(file: string, workspace: string, budget: Budget): DocumentText {
  const shown = shownPath(workspace, file)
  budget.spend('bytes', fs.statSync(file).size, { file: shown })
  return { file: shown, line: 1, text: legacyHookDecode(fs.readFileSync(file)) }
}

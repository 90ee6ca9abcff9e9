import { PROJECT_TABLE } from '../core/project/file-kind';
import { lineBreakOf } from '../core/text/lines';
import { IGNORE_FILE, IGNORE_FILE_TEXT, readProjectFile, writeProjectFile } from './project-files';

const STARTER_TABLE = `{
  "version": "1.0",
  "triggers": [
    {
      "keywords": ["weekly-improve", "주간 개선"],
      "command": "/oma:self-improving",
      "description": "An example. Change it to your team's words and command."
    }
  ]
}
`;

/** Creates what is missing of `.omao/`, and returns the paths that it wrote. An existing table is left alone. */
export function initProject(root: string): string[] {
  const written: string[] = [];
  const hasTable = readProjectFile(root, PROJECT_TABLE) !== undefined;
  const before = readProjectFile(root, IGNORE_FILE);
  const lines = before?.split(/\r?\n/) ?? [];
  const missing = IGNORE_FILE_TEXT.trimEnd()
    .split('\n')
    .filter((pattern) => !lines.includes(pattern));
  if (missing.length > 0) {
    const lineBreak = lineBreakOf(before ?? '');
    const kept = before && !before.endsWith('\n') ? before + lineBreak : (before ?? '');
    writeProjectFile(root, IGNORE_FILE, before, kept + missing.join(lineBreak) + lineBreak);
    written.push(IGNORE_FILE);
  }
  if (hasTable) return written;
  writeProjectFile(root, PROJECT_TABLE, undefined, STARTER_TABLE);
  return [PROJECT_TABLE, ...written];
}

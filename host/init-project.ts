import { PROJECT_TABLE } from '../core/project/file-kind';
import { lineBreakOf } from '../core/text/lines';
import { readProjectFile, writeProjectFile } from './project-files';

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

const PRIVATE_FILES = ['triggers.local.json', 'state/', 'sessions/', '*.bak'];

/** Creates what is missing of `.omao/`, and returns the paths that it wrote. An existing table is left alone. */
export function initProject(root: string): string[] {
  const written: string[] = [];
  if (readProjectFile(root, PROJECT_TABLE) === undefined) {
    writeProjectFile(root, PROJECT_TABLE, undefined, STARTER_TABLE);
    written.push(PROJECT_TABLE);
  }
  const ignoreFile = '.omao/.gitignore';
  const before = readProjectFile(root, ignoreFile);
  const lines = before?.split(/\r?\n/) ?? [];
  const missing = PRIVATE_FILES.filter((pattern) => !lines.includes(pattern));
  if (missing.length > 0) {
    const lineBreak = lineBreakOf(before ?? '');
    const kept = before && !before.endsWith('\n') ? before + lineBreak : (before ?? '');
    writeProjectFile(root, ignoreFile, before, kept + missing.join(lineBreak) + lineBreak);
    written.push(ignoreFile);
  }
  return written;
}

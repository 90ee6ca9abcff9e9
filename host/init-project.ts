import { PROJECT_TABLE } from '../core/project/file-kind';
import { lineBreakOf } from '../core/text/lines';
import { IGNORE_FILE, IGNORE_FILE_TEXT, readProjectFile, writeProjectFile } from './project-files';

/** Adds the lines that `.omao/.gitignore` lacks, and returns its path if it did. */
export function ignorePersonalFiles(root: string): string[] {
  const before = readProjectFile(root, IGNORE_FILE);
  const lines = before?.split(/\r?\n/) ?? [];
  const missing = IGNORE_FILE_TEXT.trimEnd()
    .split('\n')
    .filter((pattern) => !lines.includes(pattern));
  if (missing.length === 0) return [];
  const lineBreak = lineBreakOf(before ?? '');
  const kept = before && !before.endsWith('\n') ? before + lineBreak : (before ?? '');
  writeProjectFile(root, IGNORE_FILE, before, kept + missing.join(lineBreak) + lineBreak);
  return [IGNORE_FILE];
}

/** Creates what is missing of `.omao/`, with an empty table, and returns the paths that it wrote. */
export function initProject(root: string): string[] {
  const hasTable = readProjectFile(root, PROJECT_TABLE) !== undefined;
  const written = ignorePersonalFiles(root);
  if (hasTable) return written;
  writeProjectFile(root, PROJECT_TABLE, undefined, '{\n  "triggers": []\n}\n');
  return [PROJECT_TABLE, ...written];
}

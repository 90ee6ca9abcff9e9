import { readdirSync, rmSync } from 'node:fs';
import { entryAt, findFolder, JOURNALS, MODES } from './folder';

const KEPT_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;

/** Removes the state that nothing has written for 30 days, and returns how many files that was. */
export function pruneState(root: string): number {
  const old = [JOURNALS, MODES]
    .flatMap((name) => findFolder(root, name) ?? [])
    .flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`))
    .filter((path) => {
      const entry = /\.(jsonl?|tmp|damaged)$/.test(path) ? entryAt(path) : undefined;
      return entry && !entry.isDirectory() && entry.mtimeMs < Date.now() - KEPT_MILLISECONDS;
    });
  for (const path of old) rmSync(path, { force: true });
  return old.length;
}

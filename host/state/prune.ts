import { platform } from '#platform';
import { findFolder, JOURNALS, MODES } from './folder';

const KEPT_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;

/** Removes the state that nothing has written for 30 days, and returns how many files that was. */
export function pruneState(root: string): number {
  const old = [JOURNALS, MODES]
    .flatMap((name) => findFolder(root, name) ?? [])
    .flatMap((folder) => platform.list(folder).map((file) => `${folder}/${file}`))
    .filter((path) => {
      const entry = /\.(jsonl?|tmp|damaged)$/.test(path) ? platform.lstat(path) : undefined;
      return entry && !entry.isDirectory() && entry.mtimeMs < Date.now() - KEPT_MILLISECONDS;
    });
  for (const path of old) platform.remove(path);
  return old.length;
}

import { readFileSync } from 'node:fs';
import { statOf } from '../locations';
import { writeWhole } from '../write-text';

/** `undefined` for whatever cannot be read: our own files are then written anew. */
export function readOwn(path: string): string | undefined {
  try {
    return statOf(path)?.isFile() ? readFileSync(path, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}

/** Only the user can read it. Returns whether the file changed. */
export function writePrivate(path: string, text: string): boolean {
  if (readOwn(path) === text) return false;
  writeWhole(path, text, 0o600);
  return true;
}

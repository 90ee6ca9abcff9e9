import { readFileSync } from 'node:fs';
import { statOf } from '../locations';
import { writeWhole } from '../write-text';

/** `undefined` for whatever cannot be read: our own files are then written anew. */
export function readOwnBytes(path: string): Buffer | undefined {
  try {
    return statOf(path)?.isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

export const readOwn = (path: string): string | undefined => readOwnBytes(path)?.toString();

export function holds(path: string, content: string | Buffer): boolean {
  return readOwnBytes(path)?.equals(Buffer.from(content)) ?? false;
}

/** Only the user can read it. Returns whether the file changed. */
export function writePrivate(path: string, content: string | Buffer, mode = 0o600): boolean {
  if (holds(path, content)) return false;
  writeWhole(path, content, mode);
  return true;
}

/** Reads parts of a transcript, which can run to hundreds of megabytes. */
import { parseFields, type Fields } from '../../core/session/fields';
import { statOf } from '../../host/locations';
import { readBytes } from '../../host/state/bytes';

const LINE_BREAK = 10;
const FIRST_TAIL_BYTES = 32 * 1024;
const MAX_TAIL_BYTES = 2 * 1024 * 1024;
const CHUNK_BYTES = 192 * 1024;
const REPLY = '"assistant"';

/** `undefined` for anything but a file. */
export function sizeOf(path: string): number | undefined {
  const stats = statOf(path);
  return stats?.isFile() ? stats.size : undefined;
}

/** The newest row that is wanted, if it is near the end. Only lines that hold one of `signs` are parsed. */
export function findLast(
  path: string,
  signs: RegExp,
  isWanted: (row: Fields) => boolean,
): Fields | undefined {
  const size = sizeOf(path) ?? 0;
  for (let length = FIRST_TAIL_BYTES; size > 0 && length <= MAX_TAIL_BYTES; length *= 8) {
    // The fields that are read are ASCII, and Latin-1 is many times faster to decode.
    const lines = readBytes(path, Math.max(0, size - length), size)
      .toString('latin1')
      .split('\n');
    for (const line of lines.reverse()) {
      const row = signs.test(line) ? parseFields(line) : undefined;
      if (row && isWanted(row)) return row;
    }
    if (length >= size) break;
  }
  return undefined;
}

/** Whole lines from `start`: about a chunk of them, or one that is longer. */
function readLines(path: string, start: number, size: number): Buffer {
  for (let length = CHUNK_BYTES; ; length *= 4) {
    const bytes = readBytes(path, start, Math.min(size, start + length));
    const end = bytes.lastIndexOf(LINE_BREAK) + 1;
    const isLast = start + length >= size;
    // A last line without a line break may still be being written.
    if (isLast && parseFields(bytes.toString('utf8', end))) return bytes;
    if (isLast || end > 0) return bytes.subarray(0, end);
  }
}

/** The rows of a chunk that may be the model's replies, and where the next chunk starts. */
export function readReplies(path: string, start: number, size: number): { rows: Fields[]; end: number } {
  const bytes = readLines(path, start, size);
  const rows: Fields[] = [];
  for (let at = bytes.indexOf(REPLY); at >= 0;) {
    const lineEnd = (bytes.indexOf(LINE_BREAK, at) + 1 || bytes.length + 1) - 1;
    const row = parseFields(bytes.toString('utf8', bytes.lastIndexOf(LINE_BREAK, at) + 1, lineEnd));
    if (row) rows.push(row);
    at = bytes.indexOf(REPLY, lineEnd);
  }
  return { rows, end: start + bytes.length };
}

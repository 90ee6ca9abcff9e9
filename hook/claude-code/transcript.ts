/** Reads parts of a transcript, which can run to hundreds of megabytes. */
import { platform } from '#platform';
import { fieldsOf, parseFields, textOf, type Fields } from '../../core/session/fields';
import { sumOf, tokensOfReply, tokensOfSession, type Tokens } from '../../core/session/tally';
import { statOf } from '../../host/locations';

const LINE_BREAK = 10;
const FIRST_TAIL_BYTES = 32 * 1024;
const MAX_TAIL_BYTES = 2 * 1024 * 1024;
const CHUNK_BYTES = 192 * 1024;
const REPLY = '"assistant"';
const SIZE_SIGNS = /"usage"|"compact_boundary"/;

/** `undefined` for anything but a file. */
export function sizeOf(path: string): number | undefined {
  const stats = statOf(path);
  return stats?.isFile() ? stats.size : undefined;
}

/** The newest row that is wanted, if it is near the end. Only lines that hold one of `signs` are parsed. */
function findLast(path: string, signs: RegExp, isWanted: (row: Fields) => boolean): Fields | undefined {
  const size = sizeOf(path) ?? 0;
  for (let length = FIRST_TAIL_BYTES; size > 0 && length <= MAX_TAIL_BYTES; length *= 8) {
    const lines = platform
      .decode(platform.read(path, Math.max(0, size - length), Math.min(size, length)))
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
function readLines(path: string, start: number, size: number): Uint8Array {
  for (let length = CHUNK_BYTES; ; length *= 4) {
    const bytes = platform.read(path, start, Math.min(size - start, length));
    const end = bytes.lastIndexOf(LINE_BREAK) + 1;
    const isLast = start + length >= size;
    // A last line without a line break may still be being written.
    if (isLast && parseFields(platform.decode(bytes.subarray(end)))) return bytes;
    if (isLast || end > 0) return bytes.subarray(0, end);
  }
}

/** The rows of a chunk that may be the model's replies, and where the next chunk starts. */
export function readReplies(path: string, start: number, size: number): { rows: Fields[]; end: number } {
  const bytes = readLines(path, start, size);
  const rows = platform
    .decode(bytes)
    .split('\n')
    .filter((line) => line.includes(REPLY))
    .map(parseFields)
    .filter((row) => row !== undefined);
  return { rows, end: start + bytes.length };
}

/** Claude Code's own total for the session. A total with a reply after it is from before a resume, and does not count. */
export function sessionTokens(path: string): Tokens | undefined {
  const last = findLast(
    path,
    /"cost-state"|"assistant"/,
    ({ type }) => type === 'cost-state' || type === 'assistant',
  );
  return last?.type === 'cost-state' ? tokensOfSession(last) : undefined;
}

/** The tokens in the main conversation's context, for a row that tells. */
function contextSizeAt(row: Fields): number | undefined {
  if (row.isSidechain === true) return undefined;
  if (row.subtype === 'compact_boundary') return 0;
  return (row.type === 'assistant' && sumOf(tokensOfReply(row))) || undefined;
}

export function contextSize(path: string): number | undefined {
  const row = findLast(path, SIZE_SIGNS, (each) => contextSizeAt(each) !== undefined);
  return row && contextSizeAt(row);
}

/** Whether a hook has shown the user such a message since the context last had such a size. */
export function wasShownSince(path: string, message: RegExp, isSize: (tokens: number) => boolean): boolean {
  function isMessage({ attachment }: Fields): boolean {
    const { type, content } = fieldsOf(attachment);
    return type === 'hook_system_message' && message.test(textOf(content) ?? '');
  }
  const signs = new RegExp(`${SIZE_SIGNS.source}|"hook_system_message"`);
  const last = findLast(path, signs, (row) => {
    const size = contextSizeAt(row);
    return size === undefined ? isMessage(row) : isSize(size);
  });
  return last !== undefined && isMessage(last);
}

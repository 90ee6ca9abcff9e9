/** Streams the lines of a file that may be far larger than one that we parse whole. */
import { t } from '@vscode/l10n';
import { createReadStream } from 'node:fs';
import { FileError } from '../../core/errors';
import { MAX_FILE_BYTES } from '../../core/limits';
import { statOf } from '../locations';
import { decodeText, describeFileFailure } from '../read-text';

const STDIN = '-';
const LINE_FEED = 0x0a;
const CHUNK_BYTES = 256 * 1024;

function open(path: string): AsyncIterable<Buffer> {
  if (path === STDIN) return process.stdin;
  const stats = statOf(path);
  if (!stats) throw new FileError(path, t('There is no such file.'));
  if (!stats.isFile()) throw new FileError(path, t('This is a folder, pipe or device, not a file.'));
  return createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

const lengthOf = (parts: readonly Buffer[]): number => parts.reduce((sum, { length }) => sum + length, 0);

/** Bytes, so that one damaged line spoils no other. */
export async function* lineBatches(path: string): AsyncGenerator<Buffer[]> {
  const pending: Buffer[] = [];
  try {
    for await (const chunk of open(path)) {
      const lines: Buffer[] = [];
      let start = 0;
      for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
        const line = chunk.subarray(start, end);
        lines.push(start === 0 ? Buffer.concat([...pending.splice(0), line]) : line);
      }
      // The rest of a line that is past the limit is not kept.
      if (lengthOf(pending) <= MAX_FILE_BYTES) pending.push(chunk.subarray(start));
      yield lines;
    }
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(path, describeFileFailure(error));
  }
  yield [Buffer.concat(pending)];
}

/** `undefined` for a line that is too long, or not UTF-8. */
export function textOfLine(line: Buffer): string | undefined {
  try {
    return line.length > MAX_FILE_BYTES ? undefined : decodeText(line).trim();
  } catch {
    return undefined;
  }
}

/** Streams prompts from Claude Code's history or a file. Either may be far larger than a file that we parse whole. */
import { t } from '@vscode/l10n';
import { createReadStream, realpathSync } from 'node:fs';
import { extname, join } from 'node:path';
import { parseJson } from '../../core/document/json';
import { FileError } from '../../core/errors';
import { MAX_FILE_BYTES } from '../../core/limits';
import { promptInJsonLine, promptInLine, promptInValue } from '../../core/review/replay/prompt-lines';
import { lineColumns } from '../../core/text/lines';
import { configFolder, findRoot, statOf } from '../locations';
import { decodeText, describeFileFailure, isInside, readText } from '../read-text';

/** Prompts as they arrive, with `undefined` for each line that cannot be read. */
export type PromptBatches = AsyncIterable<(string | undefined)[]>;

const STDIN = '-';
const LINE_FEED = 0x0a;

function open(path: string): AsyncIterable<Buffer> {
  if (path === STDIN) return process.stdin;
  const stats = statOf(path);
  if (!stats) throw new FileError(path, t('There is no such file.'));
  if (!stats.isFile()) throw new FileError(path, t('This is a folder, pipe or device, not a file.'));
  return createReadStream(path);
}

/** Bytes, so that one damaged line spoils no other. */
async function* lineBatches(path: string): AsyncGenerator<Buffer[]> {
  let pending: Buffer[] = [];
  try {
    for await (const chunk of open(path)) {
      const lines: Buffer[] = [];
      let start = 0;
      for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
        lines.push(Buffer.concat([...pending, chunk.subarray(start, end)]));
        pending = [];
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

const lengthOf = (parts: readonly Buffer[]): number => parts.reduce((sum, { length }) => sum + length, 0);

function textOf(line: Buffer): string | undefined {
  try {
    return line.length > MAX_FILE_BYTES ? undefined : decodeText(line).trim();
  } catch {
    return undefined;
  }
}

export function historyPath(): string {
  return join(configFolder(), 'history.jsonl');
}

/** Whether a prompt typed in a folder met this project's table. The folder may be gone by now. */
function belongsTo(root: string): (folder: string) => boolean {
  const realRoot = realpathSync(root);
  const known = new Map<string, boolean>();
  const decide = (folder: string): boolean =>
    statOf(folder)
      ? isInside(realRoot, realpathSync(folder)) && findRoot(realpathSync(folder), realRoot) === realRoot
      : isInside(root, folder) || isInside(realRoot, folder);
  return (folder) => known.get(folder) ?? known.set(folder, decide(folder)).get(folder)!;
}

export async function* historyPrompts(root: string): PromptBatches {
  if (!statOf(historyPath()))
    throw new FileError(
      historyPath(),
      t('Claude Code has no history here yet. Give a file of prompts, one a line.'),
    );
  const isOurs = belongsTo(root);
  for await (const lines of lineBatches(historyPath())) {
    yield lines.map(textOf).flatMap((line) => {
      if (line === '') return [];
      const past = line === undefined ? undefined : promptInJsonLine(line);
      if (!past) return [undefined];
      // What starts with "!" went to the shell, and never reached the hook.
      return past.project && isOurs(past.project) && !past.prompt.startsWith('!') ? [past.prompt] : [];
    });
  }
}

function listedPrompts(path: string): (string | undefined)[] {
  const text = readText(path);
  if (text === undefined) throw new FileError(path, t('There is no such file.'));
  const { value, error } = parseJson(text);
  if (error) throw new FileError(`${path}:${lineColumns(text)(error.span.start).line}`, error.message);
  if (!Array.isArray(value)) throw new FileError(path, t('A JSON file of prompts must be a list.'));
  return value.map((item) => promptInValue(item)?.prompt);
}

/** A JSON list, JSON Lines, or one prompt a line. */
export async function* filePrompts(path: string): PromptBatches {
  const extension = extname(path).toLowerCase();
  if (extension === '.json') {
    yield listedPrompts(path);
    return;
  }
  const read = extension === '.jsonl' ? promptInJsonLine : promptInLine;
  let lineNumber = 0;
  for await (const lines of lineBatches(path)) {
    yield lines.flatMap((bytes) => {
      lineNumber++;
      if (bytes.length > MAX_FILE_BYTES) return [undefined];
      const line = textOf(bytes);
      if (line === undefined)
        throw new FileError(`${path}:${lineNumber}`, t('The file is not UTF-8 text. Save it as UTF-8.'));
      return line === '' ? [] : line.split('\r').map((part) => read(part)?.prompt);
    });
  }
}

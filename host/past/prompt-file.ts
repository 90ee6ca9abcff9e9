import { t } from '@vscode/l10n';
import { extname } from 'node:path';
import { parseJson } from '../../core/document/json';
import { FileError } from '../../core/errors';
import { MAX_FILE_BYTES } from '../../core/limits';
import { promptInJsonLine, promptInLine, promptInValue } from '../../core/review/replay/prompt-lines';
import { lineColumns } from '../../core/text/lines';
import { readText } from '../read-text';
import { lineBatches, textOfLine } from './lines';
import type { OnPrompt } from './prompts';

function listIn(path: string): unknown[] {
  const text = readText(path);
  if (text === undefined) throw new FileError(path, t('There is no such file.'));
  const { value, error } = parseJson(text);
  if (error) throw new FileError(`${path}:${lineColumns(text)(error.span.start).line}`, error.message);
  if (!Array.isArray(value)) throw new FileError(path, t('A JSON file of prompts must be a list.'));
  return value;
}

/** A JSON list, JSON Lines, or one prompt a line. */
export async function readPromptFile(path: string, onPrompt: OnPrompt): Promise<void> {
  const extension = extname(path).toLowerCase();
  if (extension === '.json') return listIn(path).forEach((item) => onPrompt(promptInValue(item)?.prompt));
  const read = extension === '.jsonl' ? promptInJsonLine : promptInLine;
  let lineNumber = 0;
  for await (const lines of lineBatches(path)) {
    for (const bytes of lines) {
      lineNumber++;
      const line = textOfLine(bytes);
      if (bytes.length > MAX_FILE_BYTES) onPrompt(undefined);
      else if (line === undefined)
        throw new FileError(`${path}:${lineNumber}`, t('The file is not UTF-8 text. Save it as UTF-8.'));
      else if (line !== '') for (const part of line.split('\r')) onPrompt(read(part)?.prompt);
    }
  }
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fold, type FoldedText } from '../../core/text/fold';
import type { Span } from '../../core/text/span';

export interface Example {
  /** The name of its file, without the extension. */
  readonly source: string;
  /** The number of its line among the file's prompts. */
  readonly index: number;
  readonly marked: string;
  readonly prompt: FoldedText;
  readonly keyword: Span;
  readonly isRequest: boolean;
}

const FOLDER = 'prompts/training';
const LINE = /^([+-]) ([^⟦⟧]*)⟦([^⟦⟧]+)⟧([^⟦⟧]*)$/;

function examplesIn(file: string): Example[] {
  const lines = readFileSync(join(FOLDER, file), 'utf8').split(/\r?\n/);
  return lines
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((marked, index) => {
      const [, sign, before = '', keyword = '', after = ''] = LINE.exec(marked.replaceAll('⏎', '\n')) ?? [];
      if (!sign) throw new Error(`${FOLDER}/${file}: expected + or -, and one ⟦keyword⟧, in: ${marked}`);
      return {
        source: file.replace(/\.txt$/, ''),
        index,
        marked,
        prompt: fold(before + keyword + after),
        keyword: { start: fold(before).lower.length, end: fold(before + keyword).lower.length },
        isRequest: sign === '+',
      };
    });
}

export const readCorpus = (): Example[] => readdirSync(FOLDER).sort().flatMap(examplesIn);

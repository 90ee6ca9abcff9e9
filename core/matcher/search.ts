/** The matcher's first step, which is all that a prompt without a keyword needs. */
import { MAX_PROMPT_BYTES } from '../limits';
import { typedSpan } from '../mention/structure/typed';
import { fold, type FoldedText } from '../text/fold';
import type { Row, Table } from '../triggers/table';
import type { Found } from '../words/word-index';
import { bypassIn } from './bypass';

/** Why no trigger was looked at. */
export type Bypass = 'noauto' | 'slash-command' | 'too-long' | 'unreadable-table';

export interface Search {
  readonly prompt: FoldedText;
  readonly bypass?: Bypass;
  readonly found: Found;
  /** Those whose keyword occurs, best rank first. */
  readonly rows: readonly Row[];
}

/** Best rank first. For a single keyword this is the table's own list, so its hint index is built only once. */
function rowsListing(table: Table, keys: readonly string[]): readonly Row[] {
  if (keys.length === 1) return table.keywords.get(keys[0]!);
  return [...new Set(keys.flatMap((key) => table.keywords.get(key)))].sort((a, b) => a.rank - b.rank);
}

function isTooLong(prompt: string): boolean {
  if (prompt.length * 3 <= MAX_PROMPT_BYTES) return false;
  return prompt.length > MAX_PROMPT_BYTES || new TextEncoder().encode(prompt).length > MAX_PROMPT_BYTES;
}

export function search(table: Table, text: string): Search {
  const nothing = { found: new Map(), rows: [] };
  if (isTooLong(text)) return { prompt: fold(''), bypass: 'too-long', ...nothing };
  const prompt = fold(text);
  const bypass =
    bypassIn(prompt.lower.slice(typedSpan(prompt.lower).start).trimStart()) ??
    (table.fault && 'unreadable-table');
  if (bypass) return { prompt, bypass, ...nothing };
  const found = table.keywords.find(prompt.lower);
  return { prompt, found, rows: rowsListing(table, [...found.keys()]) };
}

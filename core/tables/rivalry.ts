/** Cheap looks at who else a prompt could fire, so that a large table is not routed row by row against itself. */
import { memoize } from '../collections';
import { route } from '../matcher/match';
import { fold } from '../text/fold';
import { resolveTable, type Row, type Table } from '../triggers/table';
import type { Trigger } from '../triggers/trigger';
import { keysInOwnWords } from './own-words';

/** Routing a prompt for each of the triggers that share one keyword is quadratic, so it stops at this many. */
function crowdSize({ rows }: Table): number {
  return Math.min(200, 200_000 / rows.length);
}

/** A few triggers with thousands of words are as much work as a crowd. */
const MOST_REQUESTS = 4000;

function requestsFor({ trigger: { keys, hints } }: Row): number {
  return keys.length * Math.max(1, hints.length);
}

const areVast = memoize(
  (rows: readonly Row[]) => rows.reduce((sum, row) => sum + requestsFor(row), 0) > MOST_REQUESTS,
);

function keysIn(table: Table, text: string): string[] {
  return [...table.keywords.find(fold(text).lower).keys()];
}

/** Whether the words, or else all of the row's own, hold another row's keyword. */
export function hasRivals(table: Table, row: Row, words?: string): boolean {
  const keys = words === undefined ? keysInOwnWords(table, row) : keysIn(table, words);
  return keys.some((key) => table.keywords.get(key).some((other) => other !== row));
}

function isCrowd(table: Table, key: string): boolean {
  const rows = table.keywords.get(key);
  return rows.length >= crowdSize(table) || (rows.length > 1 && areVast(rows));
}

export function hasCrowd(table: Table): boolean {
  return table.rows.some(({ trigger }) => trigger.keys.some((key) => isCrowd(table, key)));
}

export function isInCrowd(table: Table, row: Row): boolean {
  return requestsFor(row) > MOST_REQUESTS || keysInOwnWords(table, row).some((key) => isCrowd(table, key));
}

export function isCrowded(table: Table, text: string): boolean {
  return keysIn(table, text).some((key) => isCrowd(table, key));
}

/** For questions about a trigger's own guards, whoever would outrank it. */
export function tableOfOne(trigger: Trigger): Table {
  return resolveTable({ project: { triggers: [trigger] }, defaults: false });
}

/** The prompt, if the matcher confirms that the row wins it. */
export function witnessFor(table: Table, row: Row, prompt: string): string | undefined {
  return !isCrowded(table, prompt) && route(table, prompt) === row ? prompt : undefined;
}

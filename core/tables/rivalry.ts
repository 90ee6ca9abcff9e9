/** Cheap looks at who else a prompt could fire, so that a large table is not routed row by row against itself. */
import { route } from '../matcher/match';
import { fold } from '../text/fold';
import { resolveTable, type Row, type Table } from '../triggers/table';
import type { Trigger } from '../triggers/trigger';

/** Routing a prompt for each of the triggers that share one keyword is quadratic, so it stops at this many. */
const MOST_COMPARED = 200;

/** For each keyword of the table that occurs in a text, the rows that list it. */
function listingsIn(table: Table, text: string): (readonly Row[])[] {
  return [...table.keywords.find(fold(text).lower).keys()].map((key) => table.keywords.get(key));
}

/** All that a plain request for the row can hold. */
export function ownWords({ trigger: { keywords, hints, required } }: Row): string {
  return [...keywords, ...hints, ...required].join(',');
}

/** Whether the words hold another row's keyword. */
export function hasRivals(table: Table, row: Row, words = ownWords(row)): boolean {
  return listingsIn(table, words).some((rows) => rows.some((other) => other !== row));
}

export function hasCrowd({ rows, keywords }: Table): boolean {
  return rows.some(({ trigger }) => trigger.keys.some((key) => keywords.get(key).length >= MOST_COMPARED));
}

export function isCrowded(table: Table, text: string): boolean {
  return listingsIn(table, text).some((rows) => rows.length >= MOST_COMPARED);
}

/** For questions about a trigger's own guards, whoever would outrank it. */
export function tableOfOne(trigger: Trigger): Table {
  return resolveTable({ project: { triggers: [trigger] }, defaults: false });
}

/** The prompt, if the matcher confirms that the row wins it. */
export function witnessFor(table: Table, row: Row, prompt: string): string | undefined {
  return !isCrowded(table, prompt) && route(table, prompt) === row ? prompt : undefined;
}

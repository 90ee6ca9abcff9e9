import { pairBy } from '../../pairing';
import { fold } from '../../text/fold';
import { routingSignature } from '../../triggers/merge';
import type { Row, Table } from '../../triggers/table';

/** Two tables, and what need not be asked of the matcher to compare them. */
export interface TablePair {
  readonly before: Table;
  readonly after: Table;
  /**
   * From new row to old: triggers that changed at most in rank, and whose words hold no other's keyword.
   * Asked for alone, they route as they did. In a large table these are nearly all.
   */
  readonly untouched: ReadonlyMap<Row, Row>;
}

function isAlone(table: Table, row: Row, words: string): boolean {
  if (table.fault || !row.trigger.valid) return false;
  const keys = [...table.keywords.find(words).keys()];
  return keys.every((key) => table.keywords.get(key).every((owner) => owner === row));
}

export function pairTables(before: Table, after: Table): TablePair {
  const untouched = new Map<Row, Row>();
  pairBy(untouched, after.rows, before.rows, ({ trigger }) => routingSignature({ ...trigger, priority: 0 }));
  for (const [row, old] of untouched) {
    const { keywords, hints, required } = row.trigger;
    const words = fold([...keywords, ...hints, ...required].join(',')).lower;
    if (!isAlone(after, row, words) || !isAlone(before, old, words)) untouched.delete(row);
  }
  return { before, after, untouched };
}

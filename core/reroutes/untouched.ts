import { pairBy } from '../pairing';
import { hasRivals } from '../tables/rivalry';
import { routingSignature } from '../triggers/merge';
import type { Row, Table } from '../triggers/table';
import { isValid } from '../triggers/trigger';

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

function isAlone(table: Table, row: Row): boolean {
  return !table.fault && isValid(row.trigger) && !hasRivals(table, row);
}

export function pairTables(before: Table, after: Table): TablePair {
  const untouched = new Map<Row, Row>();
  pairBy(untouched, after.rows, before.rows, ({ trigger }) => routingSignature({ ...trigger, priority: 0 }));
  for (const [row, old] of untouched) {
    if (!isAlone(after, row) || !isAlone(before, old)) untouched.delete(row);
  }
  return { before, after, untouched };
}

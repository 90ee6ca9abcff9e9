import { pairBy } from '../pairing';
import { hasCrowd, hasRivals, isCrowded } from '../tables/rivalry';
import { routingSignature } from '../triggers/merge';
import type { Row, Table } from '../triggers/table';
import { isValid } from '../triggers/trigger';

/** Two tables, and what need not be asked of the matcher to compare them. */
export interface TablePair {
  readonly before: Table;
  readonly after: Table;
  /** From new row to old: triggers that changed at most in rank. */
  readonly unedited: ReadonlyMap<Row, Row>;
  /**
   * Those of them that, asked for alone, must route as they did: their words hold no other's keyword, or nothing
   * changed at all. In a large table these are nearly all.
   */
  readonly untouched: ReadonlyMap<Row, Row>;
  /** Whether a text holds a keyword of so many triggers that routing it is slow. */
  readonly isCrowded: (text: string) => boolean;
}

function isAlone(table: Table, row: Row): boolean {
  return !table.fault && isValid(row.trigger) && !hasRivals(table, row);
}

function routesAlike(before: Table, after: Table, unedited: ReadonlyMap<Row, Row>): boolean {
  if (before.fault || after.fault || before.rows.length !== after.rows.length) return false;
  return after.rows.every(
    (row) => unedited.get(row)?.rank === row.rank && unedited.get(row)!.layer === row.layer,
  );
}

export function pairTables(before: Table, after: Table): TablePair {
  const unedited = new Map<Row, Row>();
  pairBy(unedited, after.rows, before.rows, ({ trigger }) => routingSignature({ ...trigger, priority: 0 }));
  const untouched = routesAlike(before, after, unedited)
    ? unedited
    : new Map([...unedited].filter(([row, old]) => isAlone(after, row) && isAlone(before, old)));
  const crowded = [before, after].filter(hasCrowd);
  return {
    before,
    after,
    unedited,
    untouched,
    isCrowded: (text) => crowded.some((table) => isCrowded(table, text)),
  };
}

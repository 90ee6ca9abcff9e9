/** How a trigger stands in its table, for the Triggers view and the code lenses. It agrees with the rules. */
import { t } from '@vscode/l10n';
import { groupBy, memoize } from '../core/collections';
import { whyOutranked } from '../core/matcher/explain';
import { promptsFor } from '../core/matcher/witness';
import { contests, isUnreachable, repeats } from '../core/rules/triggers/rivals';
import { quoteAll } from '../core/text/display';
import { activeKeywords, type Row, type Table } from '../core/triggers/table';
import { isValid, whyInvalid } from '../core/triggers/trigger';
import type { TableEntry } from './protocol';

/** With a `name`, that is the command that the hook still fires for it. */
export type Standing = Pick<TableEntry, 'state' | 'note' | 'example'> & { readonly name?: string };

/** While a table file is broken nothing fires, which is no trigger's own fault. */
const withoutFault = memoize((table: Table): Table => (table.fault ? { ...table, fault: undefined } : table));

const repeatsByRow = memoize((table: Table) =>
  groupBy(
    repeats(table).filter(({ row, first }) => first !== row && isValid(first.trigger)),
    ({ row }) => row,
  ),
);

/** The row that wins this one's prompts, if it wins none itself. */
function beatenBy(table: Table, row: Row): Row | undefined {
  if (isUnreachable(table, row)) return contests(table).get(row)![0]!.firing[0]!.row;
  const repeated = repeatsByRow(table).get(row);
  return repeated?.length === row.trigger.keys.length ? repeated[0]!.first : undefined;
}

function exampleFor(table: Table, row: Row): string | undefined {
  const won = contests(table)
    .get(row)
    ?.find(({ firing }) => firing[0]?.row === row);
  const index = activeKeywords(row)[0] ?? row.trigger.keys.findIndex(Boolean);
  const [plainest] = index < 0 ? [] : promptsFor(row.trigger, index);
  return won?.prompt ?? plainest;
}

export function standingOf(given: Table, row: Row): Standing {
  const table = withoutFault(given);
  const { keywords } = row.trigger;
  const example = exampleFor(table, row);
  if (!isValid(row.trigger)) return { state: 'invalid', note: whyInvalid(row.trigger), example };
  if (row.replacedBy) {
    const note = t('replaced by the trigger for the same command in {0}', row.replacedBy.file);
    return { state: 'overridden', note, example };
  }
  const winner = beatenBy(table, row);
  if (winner) return { state: 'unreachable', note: whyOutranked(row, winner), example };
  const taken = keywords.filter((_, index) => row.takenBy?.[index]);
  const note = taken.length > 0 ? t('A higher layer has taken {0}.', quoteAll(taken)) : undefined;
  return { state: activeKeywords(row).length > 0 ? 'active' : 'overridden', note, example };
}

/** How a previewed table's triggers stand with the hook, which may still read older ones. */
import { t } from '@vscode/l10n';
import { memoize } from '../core/collections';
import { pairBy } from '../core/pairing';
import type { Project } from '../core/project/project';
import { entryName } from '../core/tables/evidence';
import { hookTable, isForHook } from '../core/tables/hook-note';
import { liveTable } from '../core/tables/tables';
import { routingSignature } from '../core/triggers/merge';
import type { Row, Table } from '../core/triggers/table';
import { triggerName } from '../core/triggers/trigger';
import { standingOf, type Standing } from './standing';

const signatureOf = ({ layer, trigger }: Row): string => layer + routingSignature(trigger);

/** Each row of one table, with what it was or became in another. */
const counterparts = memoize((table: Table) =>
  memoize((other: Table) => {
    const pairs = new Map<Row, Row>();
    pairBy(pairs, table.rows, other.rows, signatureOf);
    pairBy(pairs, table.rows, other.rows, ({ layer, trigger }) => layer + entryName(trigger));
    pairBy(pairs, table.rows, other.rows, ({ layer, trigger }) => layer + trigger.keys.join('\n'));
    return pairs;
  }),
);

const fires = (table: Table, row: Row | undefined): boolean =>
  row !== undefined && standingOf(table, row).state === 'active';

/** Whether another table has the row as it is, and in the same state. */
function agrees(table: Table, row: Row, other: Table): boolean {
  const twin = counterparts(table)(other).get(row);
  if (!fires(table, row)) return !fires(other, twin);
  return fires(other, twin) && signatureOf(twin!) === signatureOf(row);
}

function stillFires(needsOnlySave: boolean): Pick<Standing, 'state' | 'note'> {
  const note = needsOnlySave
    ? t('Until you save, the hook still fires this.')
    : t('Until "compile" is run, the hook still fires this.');
  return { state: 'outgoing', note };
}

export function standingWithHook(project: Project, table: Table, row: Row): Standing {
  const [standing, hook] = [standingOf(table, row), hookTable(project)];
  if (table === hook || hook.fault || !isForHook(project, table) || agrees(table, row, hook)) return standing;
  const needsOnlySave = agrees(table, row, liveTable(project));
  if (standing.state !== 'active') {
    const { state, note } = stillFires(needsOnlySave);
    const name = triggerName(counterparts(table)(hook).get(row)!.trigger);
    return {
      ...standing,
      name,
      state,
      note: `${note}\n${t('After that: {0}', standing.note ?? t('overridden'))}`,
    };
  }
  return needsOnlySave
    ? { ...standing, state: 'unsaved', note: t('The hook will see this once you save.') }
    : { ...standing, state: 'uncompiled', note: t('The hook will see this once "compile" is run.') };
}

/** The hook's rows that fire, and that the previewed table has no more. */
export function outgoingRows(project: Project, table: Table): { row: Row; standing: Standing }[] {
  const [hook, live] = [hookTable(project), liveTable(project)];
  if (table === hook || hook.fault) return [];
  const kept = new Set(counterparts(table)(hook).values());
  return hook.rows
    .filter((row) => !kept.has(row) && fires(hook, row))
    .map((row) => ({
      row,
      standing: { ...standingOf(hook, row), ...stillFires(!counterparts(hook)(live).has(row)) },
    }));
}

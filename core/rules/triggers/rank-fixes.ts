/** Fixes that change which of two triggers wins, and leave the others in their order. */
import { t } from '@vscode/l10n';
import { moveItem, setValue } from '../../edit/edit';
import type { Project } from '../../project/project';
import { printable } from '../../text/display';
import type { Row, Table } from '../../triggers/table';
import { triggerName, type Trigger } from '../../triggers/trigger';
import type { Fix } from '../rule';
import { dialectOf, editTrigger } from './fixes';

type Changes = [trigger: Trigger, priority: number][];

const nameOf = (trigger: Trigger): string => printable(triggerName(trigger));

/**
 * Puts each trigger one `step` beyond the one before it, where it is not already. Past the first `count`,
 * it ends at the first trigger that can stay.
 */
function pushAlong([first, ...others]: readonly Trigger[], count: number, step: 1 | -1): Changes {
  const changes: Changes = [];
  let last = first!.priority ?? 0;
  for (const [index, trigger] of others.entries()) {
    const own = trigger.priority ?? 0;
    const mustMove = (own - last) * step <= 0;
    if (!mustMove && index + 1 >= count) break;
    last = mustMove ? last + step : own;
    if (mustMove) changes.push([trigger, last]);
  }
  return changes;
}

function setPriorities(project: Project, changes: Changes): Fix | undefined {
  const [trigger, priority] = changes[0] ?? [];
  if (!trigger || dialectOf(project, trigger) !== 'full') return undefined;
  if (changes.some(([other, value]) => other.file !== trigger.file || !Number.isSafeInteger(value)))
    return undefined;
  const title =
    changes.length === 1
      ? t('Give {0} priority {1}', nameOf(trigger), priority!)
      : t(
          'Give {0} priority {1}, and renumber {2} more to keep the order',
          nameOf(trigger),
          priority!,
          changes.length - 1,
        );
  return editTrigger(project, trigger, title, (document) => {
    const edits = changes.map(([{ path }, value]) => setValue(document, [...path, 'priority'], value));
    return edits.every((one) => one !== undefined) ? edits.flat() : undefined;
  });
}

/** Gives each of the tied rows a priority of its own. No prompt changes its route. */
export function breakTie(project: Project, { rows }: Table, tied: readonly Row[]): Fix | undefined {
  const [first, last] = [tied[0]!, tied.at(-1)!];
  const inLayer = (some: readonly Row[]): Trigger[] =>
    some.filter(({ layer }) => layer === first.layer).map(({ trigger }) => trigger);
  const count = last.rank - first.rank + 1;
  return [
    pushAlong(inLayer(rows.slice(first.rank)), count, -1),
    pushAlong(inLayer(rows.slice(0, last.rank + 1)).reverse(), count, 1),
  ]
    .sort((a, b) => a.length - b.length)
    .map((changes) => setPriorities(project, changes))
    .find(Boolean);
}

/** Puts `row` above `rival`, and no lower than it is: by priority, or where the file may have none, by order. */
export function rankAbove(project: Project, { rows }: Table, row: Row, rival: Row): Fix | undefined {
  const [trigger, other] = [row.trigger, rival.trigger];
  const dialect = dialectOf(project, trigger);
  if (row.layer !== rival.layer || trigger.command === other.command || dialect === 'skill') return undefined;
  if (dialect === 'full') {
    // Among triggers that have no priority, the order was never chosen.
    const above = rows
      .slice(0, Math.min(row.rank, rival.rank))
      .filter(
        (one) =>
          one.layer === row.layer && one !== row && (one.trigger.priority ?? other.priority) !== undefined,
      )
      .map((one) => one.trigger);
    return setPriorities(project, pushAlong([other, trigger, ...above.reverse()], 2, 1));
  }
  if (trigger.file !== other.file) return undefined;
  const [from, to] = [trigger, other].map(({ path }) => path.at(-1) as number);
  return editTrigger(project, trigger, t('Put {0} before {1}', nameOf(trigger), nameOf(other)), (document) =>
    moveItem(document, trigger.path.slice(0, -1), from!, to!),
  );
}

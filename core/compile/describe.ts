/** A compile plan in words. */
import { t } from '@vscode/l10n';
import { locateField } from '../tables/locate';
import type { Project } from '../project/project';
import { printable, quote, truncate } from '../text/display';
import { isOwned } from '../triggers/merge';
import { triggerName, type Trigger } from '../triggers/trigger';
import { faultAt, faultLine } from './faults';
import { idClashes, type CompilePlan, type OutdatedEntry } from './plan';

const nameOf = (trigger: Trigger): string => quote(trigger.id ?? triggerName(trigger));

function droppedValues({ dropped }: OutdatedEntry): string {
  return dropped.map(([name, json]) => printable(`${name}: ${truncate(json, 300)}`)).join(', ');
}

/** The message behind the file and line of a trigger. */
export function aboutTrigger(project: Project, trigger: Trigger, message: string): string {
  return faultLine(faultAt(project, locateField(project, trigger)!, message));
}

export function describeHandEdit({ old, successor }: OutdatedEntry): string {
  return successor
    ? t(
        '{0} was edited by hand, but is compiled from {1}. Make the change there, or remove "plugin" to keep the entry as hand-written.',
        nameOf(old),
        printable(successor.file),
      )
    : t(
        '{0} has "plugin", but "compile" did not write it and no source gives it. Remove "plugin" to keep it as hand-written.',
        nameOf(old),
      );
}

export function describeChanges({ entries, outdated, stale }: CompilePlan): string[] {
  const added = entries
    .filter(({ old }) => !old)
    .map(({ trigger }) => t('Add {0}, from {1}.', nameOf(trigger), printable(trigger.file)));
  const others = outdated.map((entry) => {
    const { old, successor, author, dropped } = entry;
    const change = successor
      ? t('Update {0}, from {1}.', nameOf(old), printable(successor.file))
      : t('Remove {0}, which no source gives.', nameOf(old));
    if (author === 'compile' || dropped.length === 0) return change;
    return `${change} ${t('It had {0}', droppedValues(entry))}`;
  });
  const changes = [...added, ...others];
  return changes.length === 0 && stale
    ? [t('Put the compiled entries in the order of their sources.')]
    : changes;
}

export function describeClashes(project: Project): string[] {
  return idClashes(project).map(({ source, first }) => {
    const message = isOwned(first)
      ? t('The id {0} is also used in {1}. Rename one of them.', nameOf(source), printable(first.file))
      : t('{0} is left out: a hand-written entry has the same id, and wins.', nameOf(source));
    return aboutTrigger(project, source, message);
  });
}

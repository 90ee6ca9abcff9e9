/** A compile plan in words. */
import { t } from '@vscode/l10n';
import { groupBy } from '../collections';
import { locateField } from '../tables/locate';
import type { Project } from '../project/project';
import { printable, quote, quoteAll, truncate } from '../text/display';
import { isOwned } from '../triggers/merge';
import { triggerName, type Trigger } from '../triggers/trigger';
import { faultAt, faultLine } from './faults';
import { idClashes, type CompilePlan, type OutdatedEntry } from './plan';
import type { StrandedEntry } from './stranded';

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

/** Values that a person may have written are shown, so that they can be put back. */
function withDropped(change: string, entry: OutdatedEntry): string {
  if (entry.author === 'compile' || entry.dropped.length === 0) return change;
  return `${change} ${t('It had {0}', droppedValues(entry))}`;
}

export function describeRemovals({ outdated }: CompilePlan): string[] {
  return outdated
    .filter(({ successor }) => !successor)
    .map((entry) => {
      const { command, keywords } = entry.old;
      const change = t(
        'Remove {0}, which its source no longer gives. It suggested {1} for {2}.',
        nameOf(entry.old),
        printable(command),
        quoteAll(keywords),
      );
      return withDropped(change, entry);
    });
}

/** All but the removals. */
export function describeChanges({ entries, outdated, stale }: CompilePlan): string[] {
  const added = entries
    .filter(({ old }) => !old)
    .map(({ trigger }) => t('Add {0}, from {1}.', nameOf(trigger), printable(trigger.file)));
  const updated = outdated.flatMap((entry) =>
    entry.successor
      ? withDropped(t('Update {0}, from {1}.', nameOf(entry.old), printable(entry.successor.file)), entry)
      : [],
  );
  return stale && added.length + outdated.length === 0
    ? [t('Put the compiled entries in the order of their sources.')]
    : [...added, ...updated];
}

/** Entries that are kept for one reason, and that reason. */
export function describeStranded(
  entries: readonly StrandedEntry[],
): { triggers: Trigger[]; message: string; hasOrigin: boolean }[] {
  const groups = groupBy(entries, ({ trigger, origin }) => origin ?? trigger.plugin);
  return [...groups.values()].map((group) => {
    const triggers = group.map(({ trigger }) => trigger);
    const { origin, trigger } = group[0]!;
    const commands = quoteAll(triggers.map(triggerName));
    const message = origin
      ? t(
          'No triggers can be read from {0}, so its entries are kept: {1}. Mend it, or delete them from the table.',
          printable(origin.path),
          commands,
        )
      : t(
          'No source is found for these entries of {0}, so they are kept: {1}.',
          quote(trigger.plugin!),
          commands,
        );
    return { triggers, message, hasOrigin: origin !== undefined };
  });
}

export function describeClashes(project: Project): string[] {
  return idClashes(project).map(({ source, first }) => {
    const message = isOwned(first)
      ? t('The id {0} is also used in {1}. Rename one of them.', nameOf(source), printable(first.file))
      : t('{0} is left out: a hand-written entry has the same id, and wins.', nameOf(source));
    return aboutTrigger(project, source, message);
  });
}

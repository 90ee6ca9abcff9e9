import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import { SILENCE } from '../config/silencing';
import { MAX_TRIGGERS } from '../limits';
import { readTrigger, type ShapeProblem, type Trigger } from './trigger';

/** The triggers of one file. */
export interface TriggerList {
  readonly triggers: readonly Trigger[];
  readonly dropsDefaults?: boolean;
  /** The file as a whole has the wrong shape. */
  readonly problem?: ShapeProblem;
}

/** Gives the test for which of a file's entries to read, or nothing to have them all read. */
export type Shortlist = (entries: readonly unknown[]) => ((entry: unknown) => boolean) | undefined;

export const TABLE_FIELDS = [
  '$schema',
  'version',
  'description',
  'defaults',
  'triggers',
  'compiled',
  SILENCE,
];

const readBefore = new WeakMap<object, Trigger>();

/** An entry that an edit left alone is the same value, and stays the same trigger with all that is cached for it. */
function keptTrigger(entry: unknown, file: string, index: number): Trigger {
  const known = readBefore.get(entry as object);
  if (known?.file === file && known.path[1] === index) return known;
  const trigger = readTrigger(entry, file, ['triggers', index]);
  if (isRecord(entry)) readBefore.set(entry, trigger);
  return trigger;
}

export function readTriggerList(entries: unknown, file: string, shortlist?: Shortlist): TriggerList {
  const refuse = (message: string): TriggerList => ({
    triggers: [],
    problem: { path: ['triggers'], message },
  });
  if (!Array.isArray(entries)) return refuse(t('"triggers" must be a list of triggers.'));
  if (entries.length > MAX_TRIGGERS) {
    return refuse(t('This list has more than {0} entries, which is the limit.', MAX_TRIGGERS));
  }
  const isWanted = shortlist?.(entries);
  const triggers: Trigger[] = [];
  entries.forEach((entry, index) => {
    if (!isWanted || isWanted(entry)) triggers.push(keptTrigger(entry, file, index));
  });
  return { triggers };
}

/** Reads the value of a `triggers.json`. */
export function readTable(value: unknown, file: string, shortlist?: Shortlist): TriggerList {
  // A table may only switch the defaults off, but a misspelt "triggers" must not pass for an empty table.
  if (
    !isRecord(value) ||
    (!('triggers' in value) && Object.keys(value).some((key) => !TABLE_FIELDS.includes(key)))
  ) {
    const message = t('A table must be an object with a "triggers" list.');
    return { triggers: [], problem: { path: [], message, missing: true } };
  }
  const list = readTriggerList('triggers' in value ? value.triggers : [], file, shortlist);
  if (value.defaults === undefined || typeof value.defaults === 'boolean') {
    return { ...list, dropsDefaults: value.defaults === false };
  }
  return { ...list, problem: { path: ['defaults'], message: t('"{0}" must be true or false.', 'defaults') } };
}

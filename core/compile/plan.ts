/** What `compile` would do to the project's table, entry by entry. */
import { addTo, memoize } from '../collections';
import { valueAt } from '../document/document';
import { pairBy } from '../pairing';
import { PROJECT_TABLE } from '../project/file-kind';
import { documentOf, type Project } from '../project/project';
import { entryName } from '../tables/evidence';
import { compiledCopies, mergedTriggers, tableFileOf } from '../tables/tables';
import { entryFor, TRIGGER_FIELDS } from '../triggers/fields';
import { triggerSources } from '../tables/sources';
import type { Trigger } from '../triggers/trigger';
import {
  canonicalFields,
  canonicalText,
  fingerprintsIn,
  recordedSource,
  type Entry,
} from '../tables/fingerprint';

/** An entry of the new table. */
export interface PlannedEntry {
  readonly trigger: Trigger;
  /** The entry of the old table that it keeps or replaces. */
  readonly old?: Trigger;
  /** The old entry's text can stay as it is. */
  readonly kept: boolean;
}

/** A compiled entry that its source has changed or dropped. */
export interface OutdatedEntry {
  readonly old: Trigger;
  /** The source's trigger that takes its place. */
  readonly successor?: Trigger;
  /** `unknown`: the table has no fingerprints, and OMA's compiler could have written this. */
  readonly author: 'compile' | 'person' | 'unknown';
  /** Its fields, as JSON, that the successor does not have. */
  readonly dropped: readonly [name: string, json: string][];
}

export interface CompilePlan {
  readonly entries: readonly PlannedEntry[];
  readonly outdated: readonly OutdatedEntry[];
  /** The table's entries or their order would change. Fingerprints alone do not count. */
  readonly stale: boolean;
}

const OMA_FIELDS = TRIGGER_FIELDS.filter(({ oma }) => oma).map(({ name }) => name);

export const isFromSource = ({ file }: Trigger): boolean => file !== PROJECT_TABLE;

/** A trigger as it stands in the table, or would. */
export function tableEntryOf({ files }: Project, trigger: Trigger): Entry {
  if (isFromSource(trigger)) return entryFor(trigger);
  return valueAt(documentOf(files.get(PROJECT_TABLE)!).value, trigger.path) as Entry;
}

export const planCompile = memoize((project: Project): CompilePlan => {
  const file = project.files.get(PROJECT_TABLE);
  const existing = file ? tableFileOf(file).triggers : [];
  const entryOf = (trigger: Trigger): Entry => tableEntryOf(project, trigger);

  const merged = mergedTriggers(project);
  const [incoming, owned] = [merged.filter(isFromSource), [...compiledCopies(project)]];
  const oldOf = new Map<Trigger, Trigger>();
  pairBy(oldOf, incoming, owned, (trigger) => canonicalText(entryOf(trigger)));
  const upToDate = new Set(oldOf.values());
  pairBy(oldOf, incoming, owned, entryName);

  const entries = merged.map((trigger): PlannedEntry => {
    const old = isFromSource(trigger) ? oldOf.get(trigger) : trigger;
    return { trigger, old, kept: old !== undefined && (old === trigger || upToDate.has(old)) };
  });

  const successors = new Map([...oldOf].map(([source, old]) => [old, source]));
  const outdated = owned
    .filter((old) => !upToDate.has(old))
    .map((old): OutdatedEntry => {
      const successor = successors.get(old);
      const staying = new Map(successor && canonicalFields(entryOf(successor)));
      const dropped = canonicalFields(entryOf(old)).filter(([name, json]) => staying.get(name) !== json);
      if (recordedSource(project, old) !== undefined) return { old, successor, dropped, author: 'compile' };
      const couldBeOma =
        fingerprintsIn(file!).size === 0 && dropped.every(([name]) => OMA_FIELDS.includes(name));
      return { old, successor, dropped, author: couldBeOma ? 'unknown' : 'person' };
    });

  const stale =
    entries.length !== existing.length ||
    entries.some(({ old, kept }, index) => !kept || old !== existing[index]);
  return { entries, outdated, stale };
});

/** Each trigger of a source whose id is already in use, with the trigger that has it first. */
export function idClashes(project: Project): { source: Trigger; first: Trigger }[] {
  const byId = new Map<string | undefined, Trigger[]>();
  for (const trigger of mergedTriggers(project)) if (!isFromSource(trigger)) addTo(byId, trigger.id, trigger);
  for (const { triggers } of triggerSources(project))
    for (const trigger of triggers) addTo(byId, trigger.id, trigger);
  byId.delete(undefined);
  return [...byId.values()].flatMap(([first, ...others]) =>
    others.filter(isFromSource).map((source) => ({ source, first: first! })),
  );
}

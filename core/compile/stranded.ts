/** Entries with `plugin` whose source cannot be found or understood. `compile` keeps them as they are. */
import { memoize } from '../collections';
import { PROJECT_TABLE } from '../project/file-kind';
import { misnamedFiles } from '../project/misnamed';
import { type Project, type SourceFile } from '../project/project';
import { entryName, hasDropped, originsOf } from '../tables/evidence';
import { triggerSources } from '../tables/sources';
import { compiledCopies, tableFileOf } from '../tables/tables';
import { isOwned } from '../triggers/merge';
import type { Trigger } from '../triggers/trigger';
import { recordedPath, recordedSource } from '../tables/fingerprint';

export interface StrandedEntry {
  readonly trigger: Trigger;
  /** `compile` wrote it, in this project or another. Otherwise another tool or a person did. */
  readonly fingerprinted: boolean;
  /** Its source, where that is here but gives no clear answer. */
  readonly origin?: SourceFile;
}

export const strandedEntries = memoize((project: Project): readonly StrandedEntry[] => {
  const file = project.files.get(PROJECT_TABLE);
  if (!file) return [];
  return tableFileOf(file)
    .triggers.filter((trigger) => isOwned(trigger) && !compiledCopies(project).has(trigger))
    .map((trigger) => ({
      trigger,
      fingerprinted: recordedSource(project, trigger) !== undefined,
      origin: originsOf(project, trigger).find((origin) => !hasDropped(origin, trigger)),
    }));
});

/** Those that `compile` wrote, which evidence may yet remove. */
export function awaitingEvidence(project: Project): Trigger[] {
  return strandedEntries(project).flatMap(({ trigger, fingerprinted }) => (fingerprinted ? trigger : []));
}

/** Those that the user may have removed without evidence. A source that is here should be mended instead. */
export function prunableEntries(project: Project): Trigger[] {
  return strandedEntries(project).flatMap(({ trigger, fingerprinted, origin }) =>
    fingerprinted && !origin ? trigger : [],
  );
}

export function withdraw(project: Project, entries: readonly Trigger[]): Project {
  if (entries.length === 0) return project;
  return { ...project, withdrawn: new Set([...(project.withdrawn ?? []), ...entries.map(entryName)]) };
}

/**
 * Adds the evidence of an earlier snapshot: a file gave the entry then, and has since been deleted or has dropped it.
 * `mayExist` is asked about a file that the project lacks, as it may only be out of sight.
 */
export function withEvidenceFrom(
  project: Project,
  earlier: Project,
  mayExist: (path: string) => boolean,
): Project {
  const waiting = new Map(awaitingEvidence(project).map((entry) => [entryName(entry), entry]));
  if (waiting.size === 0) return project;
  const misnamed = new Set(misnamedFiles(project).map(({ intended }) => intended.replace(/\.yaml$/, '')));
  const sources = new Set(triggerSources(project).map(({ file }) => file));
  const hasGone = (entry: Trigger, path: string): boolean => {
    if ((recordedPath(project, entry) ?? path) !== path) return false;
    const file = project.files.get(path);
    if (!file) return !misnamed.has(path.replace(/\.ya?ml$/, '')) && !mayExist(path);
    return (file.kind !== 'plugin-source' || sources.has(file)) && hasDropped(file, entry);
  };
  const gone = triggerSources(earlier)
    .flatMap(({ triggers }) => triggers)
    .flatMap((old) => {
      const entry = waiting.get(entryName(old));
      return entry && hasGone(entry, old.file) ? entry : [];
    });
  return withdraw(project, gone);
}

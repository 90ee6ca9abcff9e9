/**
 * How `compile` knows its own work. Under `compiled`, a table has `{plugin: {entry: fingerprint}}`.
 * Sources that share a plugin's name have their paths in its place.
 * Tables are committed, so neither the canonical form nor the hash may ever change.
 */
import { groupBy, isRecord, memoize } from '../collections';
import { valueAt } from '../document/document';
import { fileKindOf, PROJECT_TABLE } from '../project/file-kind';
import { documentOf, type Project, type SourceFile } from '../project/project';
import { composed } from '../text/fold';
import { hashOf } from '../text/hash';
import type { Trigger } from '../triggers/trigger';

export const FINGERPRINTS_KEY = 'compiled';

export type Entry = Record<string, unknown>;

/** The fields that say something, in one order: a formatter's work is no edit. */
export function canonicalFields(entry: Entry): [name: string, json: string][] {
  return Object.keys(entry)
    .filter((name) => entry[name] !== undefined)
    .sort()
    .map((name): [string, string] => [name, composed(JSON.stringify(entry[name]))])
    .filter(([, json]) => json !== '[]' && json !== '""');
}

export function canonicalText(entry: Entry): string {
  return canonicalFields(entry)
    .map(([name, json]) => `${name}=${json}\n`)
    .join('');
}

/** It has to notice a slip, not withstand a forger. */
export function fingerprintOf(entry: Entry): string {
  return hashOf(canonicalText(entry)).toString(16).padStart(8, '0');
}

/** A line for each entry and a block for each source, so that branches seldom conflict here. */
export function recordFingerprints(
  entries: readonly { entry: Entry; source: string }[],
): Record<string, Record<string, string>> {
  const linesOf = (own: typeof entries): [string, string][] =>
    [...groupBy(own, ({ entry }) => String(entry.id ?? entry.command))].flatMap(([name, namesakes]) =>
      namesakes.map(({ entry }, index): [string, string] => [
        index === 0 ? name : `${name} #${index + 1}`,
        fingerprintOf(entry),
      ]),
    );
  return Object.fromEntries(
    [...groupBy(entries, ({ source }) => source)].map(([source, own]) => [
      source,
      Object.fromEntries(linesOf(own)),
    ]),
  );
}

/** The block of each fingerprint. The lines' names are for people: an entry is known by its fingerprint alone. */
export const fingerprintsIn = memoize((table: SourceFile): ReadonlyMap<unknown, string> => {
  const recorded = valueAt(documentOf(table).value, [FINGERPRINTS_KEY]);
  return new Map(
    Object.entries(isRecord(recorded) ? recorded : {}).flatMap(([source, lines]) =>
      Object.values(isRecord(lines) ? lines : {}).map((fingerprint) => [fingerprint, source] as const),
    ),
  );
});

/** The block that has the fingerprint of one of the table's entries, if `compile` wrote it as it is. */
export function recordedSource({ files }: Project, { path }: Trigger): string | undefined {
  const table = files.get(PROJECT_TABLE)!;
  return fingerprintsIn(table).get(fingerprintOf(valueAt(documentOf(table).value, path) as Entry));
}

const namesPaths = memoize((table: SourceFile): boolean =>
  [...fingerprintsIn(table).values()].some((source) => fileKindOf(source) === 'plugin-source'),
);

/** The file that one of the table's entries came from, where its plugin's name does not tell. */
export function recordedPath(project: Project, entry: Trigger): string | undefined {
  const source = namesPaths(project.files.get(PROJECT_TABLE)!) ? recordedSource(project, entry) : undefined;
  return source === entry.plugin ? undefined : source;
}

/**
 * How `compile` knows its own work. Under `compiled`, a table has `{plugin: {entry: fingerprint}}`.
 * Tables are committed, so neither the canonical form nor the hash may ever change.
 */
import { groupBy, isRecord } from '../collections';
import { composed } from '../text/fold';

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

/** 32-bit FNV-1a over UTF-16 units. It has to notice a slip, not withstand a forger. */
export function fingerprintOf(entry: Entry): string {
  const text = canonicalText(entry);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** A line for each entry and a block for each plugin, so that branches seldom conflict here. */
export function recordFingerprints(entries: readonly Entry[]): Record<string, Record<string, string>> {
  const linesOf = (own: readonly Entry[]): [string, string][] =>
    [...groupBy(own, ({ id, command }) => String(id ?? command))].flatMap(([name, namesakes]) =>
      namesakes.map((entry, index): [string, string] => [
        index === 0 ? name : `${name} #${index + 1}`,
        fingerprintOf(entry),
      ]),
    );
  return Object.fromEntries(
    [...groupBy(entries, ({ plugin }) => String(plugin))].map(([plugin, own]) => [
      plugin,
      Object.fromEntries(linesOf(own)),
    ]),
  );
}

/** The names are for people: an entry is known by its fingerprint alone. */
export function readFingerprints(recorded: unknown): Set<unknown> {
  const plugins = isRecord(recorded) ? Object.values(recorded).filter(isRecord) : [];
  return new Set(plugins.flatMap((lines) => Object.values(lines)));
}

/** Gives drafted triggers the priorities that keep them below the project's own, and free of ties. */
import type { Trigger } from '../triggers/trigger';
import { WordIndex } from '../words/word-index';
import { wordKey } from '../words/word-key';
import type { Entry } from './entry';

/** For each entry with a keyword that stands inside another entry's, the length of the shortest such keyword. */
function heldLengths(entries: readonly Entry[]): Map<Entry, number> {
  const index = new WordIndex<Entry>();
  for (const entry of entries) index.add(entry.keywords.map(wordKey), entry);
  const lengths = new Map<Entry, number>();
  for (const entry of entries)
    for (const key of index.find(entry.keywords.map(wordKey).join(', ')).keys())
      for (const held of index.get(key))
        if (held !== entry) lengths.set(held, Math.min(key.length, lengths.get(held) ?? Infinity));
  return lengths;
}

/** In the same order. "design review" ranks above "review". In a new table, most entries need no priority. */
export function ranked(entries: readonly Entry[], existing: readonly Trigger[]): Entry[] {
  const lengths = heldLengths(entries);
  const lengthOf = (entry: Entry): number => lengths.get(entry) ?? Number.MAX_SAFE_INTEGER;
  const lowest = existing.reduce((least, { priority = 0 }) => Math.min(least, priority), 0);
  const priorities = new Map(
    entries
      .filter((entry) => existing.length > 0 || lengths.has(entry))
      .sort((a, b) => lengthOf(b) - lengthOf(a))
      .map((entry, index) => [entry, lowest - index - 1]),
  );
  return entries.map((entry) => ({ ...entry, priority: priorities.get(entry) }));
}

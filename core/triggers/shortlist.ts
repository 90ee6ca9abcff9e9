/** The hook reads a table for one prompt, so in a large one it passes over the entries that cannot matter. */
import { isRecord } from '../collections';
import { fold } from '../text/fold';
import { mayOccurIn } from '../words/leads';
import type { Trigger } from './trigger';
import type { Shortlist } from './trigger-list';

/** With fewer entries or a longer prompt, choosing costs more than it saves. */
const MIN_ENTRIES = 8;
const MOST_CHARACTERS_AN_ENTRY = 120;

/**
 * Keeps each entry whose keyword may occur in the prompt, that may replace one of the `lower` layers' triggers,
 * or that has an unusual shape.
 */
export function shortlistFor(prompt: string, lower: readonly Trigger[]): Shortlist {
  return (entries) => {
    if (prompt.length > (entries.length - MIN_ENTRIES) * MOST_CHARACTERS_AN_ENTRY) return undefined;
    const mayOccur = mayOccurIn(fold(prompt).lower);
    const commands = new Set(lower.map(({ command }) => command));
    const matters = (keyword: unknown): boolean => typeof keyword !== 'string' || mayOccur(keyword);
    return (entry) =>
      !isRecord(entry) ||
      typeof entry.command !== 'string' ||
      !Array.isArray(entry.keywords) ||
      commands.has(entry.command) ||
      entry.keywords.some(matters);
  };
}

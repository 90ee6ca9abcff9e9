/** The hook reads a table for one prompt, so in a large one it passes over the entries that cannot matter. */
import { isRecord } from '../collections';
import { fold } from '../text/fold';
import type { Trigger } from './trigger';
import type { Shortlist } from './trigger-list';

/** With fewer entries or a longer prompt, choosing costs more than it saves. */
const MIN_ENTRIES = 30;
const MAX_PROMPT_LENGTH = 4000;

/** Without these, a keyword folds to its lower case. */
const NEEDS_FOLDING = /[^ -~가-힣]/;

/**
 * Keeps each entry whose keyword may occur in the prompt, that may replace one of the `lower` layers' triggers,
 * or that has an unusual shape.
 */
export function shortlistFor(prompt: string, lower: readonly Trigger[]): Shortlist {
  return (entries) => {
    if (entries.length < MIN_ENTRIES || prompt.length > MAX_PROMPT_LENGTH) return undefined;
    const letters = fold(prompt).lower.replace(/\s/g, '');
    const commands = new Set(lower.map(({ command }) => command));
    const mayOccur = (keyword: unknown): boolean =>
      typeof keyword !== 'string' ||
      NEEDS_FOLDING.test(keyword) ||
      letters.includes(keyword.replaceAll(' ', '').toLowerCase());
    return (entry) =>
      !isRecord(entry) ||
      typeof entry.command !== 'string' ||
      !Array.isArray(entry.keywords) ||
      commands.has(entry.command) ||
      entry.keywords.some(mayOccur);
  };
}

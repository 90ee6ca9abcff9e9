/** The one matcher. The hook, previews, rules, tests and diffs all route a prompt through it. */
import { MAX_PROMPT_BYTES } from '../limits';
import { typedSpan } from '../mention/structure/typed';
import { fold, type FoldedText } from '../text/fold';
import type { Row, Table } from '../triggers/table';
import { isValid } from '../triggers/trigger';
import { bypassIn } from './bypass';
import { Reading, type Candidate } from './reading';

export type { Candidate, Verdict } from './reading';

/** Why no trigger was looked at. */
export type Bypass = 'noauto' | 'slash-command' | 'too-long' | 'unreadable-table';

export interface Match {
  readonly prompt: FoldedText;
  readonly bypass?: Bypass;
  /** Best rank first. */
  readonly candidates: readonly Candidate[];
  /** The first candidate that fires. */
  readonly winner?: Candidate;
  /** Topics do not compete: the next that fire, for other commands, are suggested beside the winner. */
  readonly otherTopics: readonly Candidate[];
  /** The invalid rows whose keyword occurs. */
  readonly skipped: readonly Row[];
}

const MOST_OTHER_TOPICS = 2;
const NO_ROWS = { candidates: [], otherTopics: [], skipped: [] };

/** Best rank first. For a single keyword this is the table's own list, so its hint index is built only once. */
function rowsListing(table: Table, keys: readonly string[]): readonly Row[] {
  if (keys.length === 1) return table.keywords.get(keys[0]!);
  return [...new Set(keys.flatMap((key) => table.keywords.get(key)))].sort((a, b) => a.rank - b.rank);
}

function isTooLong(prompt: string): boolean {
  if (prompt.length * 3 <= MAX_PROMPT_BYTES) return false;
  return prompt.length > MAX_PROMPT_BYTES || new TextEncoder().encode(prompt).length > MAX_PROMPT_BYTES;
}

function run(table: Table, text: string, judgesAll: boolean): Match {
  if (isTooLong(text)) return { prompt: fold(''), bypass: 'too-long', ...NO_ROWS };
  const prompt = fold(text);
  const bypass =
    bypassIn(prompt.lower.slice(typedSpan(prompt.lower).start).trimStart()) ??
    (table.fault && 'unreadable-table');
  if (bypass) return { prompt, bypass, ...NO_ROWS };

  const found = table.keywords.find(prompt.lower);
  const rows = rowsListing(table, [...found.keys()]);
  const reading = new Reading(table, prompt, found, rows);
  const candidates: Candidate[] = [];
  const suggested: Candidate[] = [];
  for (const row of rows) {
    const { topic, command } = row.trigger;
    const hasRoom = suggested.length === 0 || (topic && suggested.length <= MOST_OTHER_TOPICS);
    const isWanted = hasRoom && suggested.every((other) => other.row.trigger.command !== command);
    if (!isWanted && !judgesAll) continue;
    const candidate = reading.candidate(row);
    candidates.push(candidate);
    if (isWanted && candidate.verdict.type === 'fires') suggested.push(candidate);
  }
  const [winner, ...otherTopics] = suggested;
  const skipped = rows.filter(({ trigger, replacedBy }) => !replacedBy && !isValid(trigger));
  return { prompt, candidates, winner, otherTopics, skipped };
}

/** The winner, and a verdict on every other row whose keyword occurs. */
export function match(table: Table, prompt: string): Match {
  return run(table, prompt, true);
}

/** As `match`, without judging the rows that could not be suggested. */
export function matchWinner(table: Table, prompt: string): Match {
  return run(table, prompt, false);
}

export function route(table: Table, prompt: string): Row | undefined {
  return matchWinner(table, prompt).winner?.row;
}

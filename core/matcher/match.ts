/** The one matcher. The hook, previews, rules, tests and diffs all route a prompt through it. */
import type { FoldedText } from '../text/fold';
import type { Row, Table } from '../triggers/table';
import { isValid } from '../triggers/trigger';
import { Reading, type Candidate } from './reading';
import { search, type Bypass, type Search } from './search';

export type { Candidate, Verdict } from './reading';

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

/** Without `judgesAll`, the rows that could not be suggested are not judged. */
export function decide(table: Table, { prompt, bypass, found, rows }: Search, judgesAll = false): Match {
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
  return { prompt, bypass, candidates, winner, otherTopics, skipped };
}

/** The winner, and a verdict on every other row whose keyword occurs. */
export function match(table: Table, prompt: string): Match {
  return decide(table, search(table, prompt), true);
}

/** As `match`, without judging the rows that could not be suggested. */
export function matchWinner(table: Table, prompt: string): Match {
  return decide(table, search(table, prompt));
}

export function route(table: Table, prompt: string): Row | undefined {
  return matchWinner(table, prompt).winner?.row;
}

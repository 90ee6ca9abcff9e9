/** The one matcher. The hook, previews, rules, tests and diffs all route a prompt through it. */
import { memoize } from '../collections';
import { MAX_PROMPT_BYTES } from '../limits';
import { createJudge, type Judge, type Mention } from '../mention/judge';
import { fold, normalize, type FoldedText } from '../text/fold';
import type { Span } from '../text/span';
import type { Row, Table } from '../triggers/table';
import { isValid, type Trigger } from '../triggers/trigger';
import { findWord, MOST_PLACES, WordIndex, type Found } from '../words/word-index';
import { wordKey } from '../words/word-key';

/** Why no trigger was looked at. */
export type Bypass = 'noauto' | 'slash-command' | 'too-long' | 'unreadable-table';

export type Verdict =
  | { readonly type: 'fires'; readonly hint?: Span }
  | { readonly type: 'invalid' | 'missing-hint' }
  | { readonly type: 'replaced' | 'overridden'; readonly by: Trigger }
  | { readonly type: 'mention'; readonly mention: Mention }
  | { readonly type: 'missing-context'; readonly missing: readonly string[] };

/** A row whose keyword occurs in the prompt. Spans are offsets of the folded prompt. */
export interface Candidate {
  readonly row: Row;
  readonly keywordIndex: number;
  readonly span: Span;
  readonly verdict: Verdict;
}

export interface Match {
  readonly prompt: FoldedText;
  readonly bypass?: Bypass;
  /** Best rank first. */
  readonly candidates: readonly Candidate[];
  /** The first candidate that fires. */
  readonly winner?: Candidate;
}

interface Occurrence {
  readonly span: Span;
  readonly mention?: Mention;
}

const hintKeys = memoize((trigger: Trigger) => trigger.hints.map(wordKey));
const requiredKeys = memoize((trigger: Trigger) => trigger.required.map(normalize));

const hintIndex = memoize((rows: readonly Row[]) => {
  const index = new WordIndex<true>();
  for (const { trigger } of rows) index.add(hintKeys(trigger), true);
  return index;
});

/** Best rank first. For a single keyword this is the table's own list, so its hint index is built only once. */
function rowsListing(table: Table, keys: readonly string[]): readonly Row[] {
  if (keys.length === 1) return table.keywords.get(keys[0]!);
  return [...new Set(keys.flatMap((key) => table.keywords.get(key)))].sort((a, b) => a.rank - b.rank);
}

function isTooLong(prompt: string): boolean {
  if (prompt.length * 3 <= MAX_PROMPT_BYTES) return false;
  return prompt.length > MAX_PROMPT_BYTES || new TextEncoder().encode(prompt).length > MAX_PROMPT_BYTES;
}

function bypassOf({ lower }: FoldedText): Bypass | undefined {
  const text = lower.trimStart();
  if (text.startsWith('#noauto') && !/[\w-]/.test(text.charAt(7))) return 'noauto';
  // "/etc/hosts is wrong" starts with a path, not a command.
  return text.startsWith('/') && /^\/[^\s/]+(\s|$)/.test(text) ? 'slash-command' : undefined;
}

/** Judges the rows of one prompt. Each costly look at the prompt is made once, and only if a row needs it. */
class Reading {
  private judge?: Judge;
  private hints?: Found;
  private collapsed?: string;
  private readonly occurrences = new Map<string, Occurrence>();

  constructor(
    private readonly prompt: FoldedText,
    private readonly found: Found,
    private readonly rows: readonly Row[],
  ) {}

  candidate(row: Row): Candidate {
    const { keys } = row.trigger;
    let best: Candidate | undefined;
    for (let keywordIndex = 0; keywordIndex < keys.length; keywordIndex++) {
      if (!this.found.has(keys[keywordIndex]!)) continue;
      const candidate = { row, keywordIndex, ...this.judgeKeyword(row, keywordIndex) };
      if (candidate.verdict.type === 'fires') return candidate;
      // A failed guard got further than a mention did, so it is the reason that matters.
      if (!best || candidate.verdict.type.startsWith('missing')) best = candidate;
    }
    return best!;
  }

  private judgeKeyword(row: Row, index: number): { span: Span; verdict: Verdict } {
    const { trigger, replacedBy, takenBy } = row;
    const key = trigger.keys[index]!;
    const first = this.found.get(key)![0]!;
    if (replacedBy) return { span: first, verdict: { type: 'replaced', by: replacedBy } };
    if (takenBy?.[index]) return { span: first, verdict: { type: 'overridden', by: takenBy[index] } };
    if (!isValid(trigger)) return { span: first, verdict: { type: 'invalid' } };
    const { span, mention } = this.occurrence(key, trigger.topic);
    return { span, verdict: mention ? { type: 'mention', mention } : this.checkGuards(trigger, key) };
  }

  /** The first occurrence that is a request, or else the first of all. */
  private occurrence(key: string, topic: boolean): Occurrence {
    const cacheKey = (topic ? 't' : 'o') + key;
    let result = this.occurrences.get(cacheKey);
    if (!result) this.occurrences.set(cacheKey, (result = this.judgeOccurrences(key, topic)));
    return result;
  }

  private judgeOccurrences(key: string, topic: boolean): Occurrence {
    const judge = (this.judge ??= createJudge(this.prompt));
    let first: Occurrence | undefined;
    for (let places: readonly Span[] = this.found.get(key)!; ;) {
      for (const span of places) {
        const mention = judge.read(span, topic);
        if (!mention) return { span };
        first ??= { span, mention };
      }
      if (places.length < MOST_PLACES) return first!;
      places = findWord(key, this.prompt.lower, judge.resumeAfter(places.at(-1)!, topic));
    }
  }

  private checkGuards(trigger: Trigger, key: string): Verdict {
    let hint: Span | undefined;
    if (trigger.hints.length > 0) {
      const hints = (this.hints ??= hintIndex(this.rows).find(this.prompt.lower));
      hint = hints.get(hintKeys(trigger).find((hintKey) => hints.has(hintKey)) ?? '')?.[0];
      if (!hint) return { type: 'missing-hint' };
    }
    if (trigger.required.length > 0 && !key.startsWith('/')) {
      const text = (this.collapsed ??= this.prompt.lower.replace(/\s{2,}|[^\S ]/g, ' '));
      const missing = trigger.required.filter((_, index) => !text.includes(requiredKeys(trigger)[index]!));
      if (missing.length > 0) return { type: 'missing-context', missing };
    }
    return { type: 'fires', hint };
  }
}

function run(table: Table, text: string, stopAtWinner: boolean): Match {
  if (isTooLong(text)) return { prompt: fold(''), bypass: 'too-long', candidates: [] };
  const prompt = fold(text);
  const bypass = bypassOf(prompt) ?? (table.fault && 'unreadable-table');
  if (bypass) return { prompt, bypass, candidates: [] };

  const found = table.keywords.find(prompt.lower);
  const rows = rowsListing(table, [...found.keys()]);
  const reading = new Reading(prompt, found, rows);
  const candidates: Candidate[] = [];
  let winner: Candidate | undefined;
  for (const row of rows) {
    const candidate = reading.candidate(row);
    candidates.push(candidate);
    if (candidate.verdict.type === 'fires') winner ??= candidate;
    if (winner && stopAtWinner) break;
  }
  return { prompt, candidates, winner };
}

/** The winner, and a verdict on every other row whose keyword occurs. */
export function match(table: Table, prompt: string): Match {
  return run(table, prompt, false);
}

/** As `match`, without judging the rows that rank below the winner. */
export function matchWinner(table: Table, prompt: string): Match {
  return run(table, prompt, true);
}

export function route(table: Table, prompt: string): Row | undefined {
  return matchWinner(table, prompt).winner?.row;
}

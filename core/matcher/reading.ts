/** Judges the rows of one prompt. Each costly look at the prompt is made once, and only if a row needs it. */
import { memoize } from '../collections';
import { createJudge, type Judge, type Mention } from '../mention/judge';
import { normalize, type FoldedText } from '../text/fold';
import type { Span } from '../text/span';
import { everydayUseTest } from '../triggers/everyday-use';
import type { Row, Table } from '../triggers/table';
import { isValid, type Trigger } from '../triggers/trigger';
import { Fit, isSpeltAs, MOST_PLACES, type Place } from '../words/place';
import { findWord, WordIndex, type Found } from '../words/word-index';
import { spellingOf, wordKey } from '../words/word-key';

/**
 * Why a place does not count as the keyword: the trigger is exact, its command is sensitive, the table lists that very
 * spelling as another keyword, or a built-in keyword is used as an everyday word.
 */
export type Mismatch = 'exact' | 'sensitive' | 'listed' | 'everyday';

export type Verdict =
  | { readonly type: 'fires'; readonly hint?: Span }
  | { readonly type: 'invalid' | 'missing-hint' }
  | { readonly type: 'replaced' | 'overridden'; readonly by: Trigger }
  | { readonly type: 'mismatch'; readonly cause: Mismatch }
  | { readonly type: 'mention'; readonly mention: Mention }
  | { readonly type: 'missing-context'; readonly missing: readonly string[] };

/** A row whose keyword occurs in the prompt. Spans are offsets of the folded prompt. */
export interface Candidate {
  readonly row: Row;
  readonly keywordIndex: number;
  readonly span: Span;
  readonly verdict: Verdict;
}

/** With no verdict, the keyword is asked for. */
interface Occurrence {
  readonly span: Span;
  readonly verdict?: Verdict;
}

/** Asking of each row whether it is sensitive takes a pass over the project's patterns, so a crowd takes no guess. */
const MOST_ROWS_FOR_GUESSES = 200;

const hintKeys = memoize((trigger: Trigger) => trigger.hints.map(wordKey));
const requiredKeys = memoize((trigger: Trigger) => trigger.required.map(normalize));

const hintIndex = memoize((rows: readonly Row[]) => {
  const index = new WordIndex<true>('hints');
  for (const { trigger } of rows) index.add(hintKeys(trigger), true);
  return index;
});

export class Reading {
  private judge?: Judge;
  private hints?: Found;
  private collapsed?: string;
  private isEveryday?: (key: string, place: Place) => boolean;
  /** For each offset in a keyword that is spelt as the table has it and whose guards pass, where the longest such keyword ends. */
  private listedEnds?: Map<number, number>;
  /** The keywords of a trigger share its guards. */
  private readonly hintOf = memoize((trigger: Trigger) => this.findHint(trigger));
  private readonly missingOf = memoize((trigger: Trigger) => this.findMissing(trigger));
  private readonly occurrences = new Map<string, Occurrence>();

  constructor(
    private readonly table: Table,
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
      // The reason that matters is that of the keyword which got furthest.
      if (!best || best.verdict.type === 'mismatch' || candidate.verdict.type.startsWith('missing'))
        best = candidate;
    }
    return best!;
  }

  private judgeKeyword(row: Row, index: number): Required<Occurrence> {
    const { trigger, replacedBy, takenBy } = row;
    const key = trigger.keys[index]!;
    const first = this.found.get(key)![0]!;
    if (replacedBy) return { span: first, verdict: { type: 'replaced', by: replacedBy } };
    if (takenBy?.[index]) return { span: first, verdict: { type: 'overridden', by: takenBy[index] } };
    if (!isValid(trigger)) return { span: first, verdict: { type: 'invalid' } };
    const { span, verdict } = this.occurrence(row, index);
    return { span, verdict: verdict ?? this.checkGuards(trigger, key) };
  }

  /** Rows that ask the same of a keyword share one look at its places. */
  private occurrence(row: Row, index: number): Occurrence {
    const { keys, keywords, topic, exact, command } = row.trigger;
    const key = keys[index]!;
    const takesGuesses =
      this.found.get(key)!.some(({ fit }) => fit === Fit.guess) && !this.refusesGuess(command);
    const spelling = exact ? spellingOf(keywords[index]!) : '';
    const cacheKey = [key, spelling, topic, takesGuesses, row.layer === 'default'].join('\n');
    let result = this.occurrences.get(cacheKey);
    if (!result) this.occurrences.set(cacheKey, (result = this.firstRequest(row, index)));
    return result;
  }

  /** The first occurrence that is a request, or else the first mention, or else the first of all. */
  private firstRequest(row: Row, index: number): Occurrence {
    const { keys, topic } = row.trigger;
    const key = keys[index]!;
    const judge = (this.judge ??= createJudge(this.prompt));
    let firstMention: Occurrence | undefined;
    let firstMismatch: Occurrence | undefined;
    for (let places: readonly Place[] = this.found.get(key)!; ;) {
      for (const span of places) {
        const cause = this.keywordMismatch(row, index, span);
        if (cause) {
          firstMismatch ??= { span, verdict: { type: 'mismatch', cause } };
          continue;
        }
        const mention = judge.read(span, topic);
        if (!mention) return { span };
        firstMention ??= { span, verdict: { type: 'mention', mention } };
      }
      if (places.length < MOST_PLACES) return (firstMention ?? firstMismatch)!;
      places = findWord(key, this.prompt.lower, judge.resumeAfter(places.at(-1)!));
    }
  }

  private refusesGuess(command: string): boolean {
    return this.rows.length > MOST_ROWS_FOR_GUESSES || this.table.isSensitive(command);
  }

  private mismatch({ exact, command }: Trigger, word: string, place: Place): Mismatch | undefined {
    if (exact || word.startsWith('/')) return isSpeltAs(word, this.prompt.lower, place) ? undefined : 'exact';
    return place.fit === Fit.guess && this.refusesGuess(command) ? 'sensitive' : undefined;
  }

  private keywordMismatch({ trigger, layer }: Row, index: number, place: Place): Mismatch | undefined {
    if (place.fit !== Fit.same && this.isInListedKeyword(place)) return 'listed';
    const cause = this.mismatch(trigger, trigger.keywords[index]!, place);
    if (cause || layer !== 'default') return cause;
    this.isEveryday ??= everydayUseTest(this.prompt.lower);
    return this.isEveryday(trigger.keys[index]!, place) ? 'everyday' : undefined;
  }

  private isInListedKeyword({ start, end }: Span): boolean {
    if (!this.listedEnds) {
      const ends = (this.listedEnds = new Map<number, number>());
      for (const [key, places] of this.found) {
        const listed = places.filter(({ fit }) => fit === Fit.same);
        const passes = ({ trigger }: Row): boolean => this.checkGuards(trigger, key).type === 'fires';
        if (listed.length === 0 || !this.table.keywords.get(key).some(passes)) continue;
        for (const place of listed) {
          for (let offset = place.start; offset < place.end; offset++)
            ends.set(offset, Math.max(place.end, ends.get(offset) ?? 0));
        }
      }
    }
    return (this.listedEnds.get(start) ?? 0) >= end;
  }

  /** Another spelling must not make a keyword its own hint: "eks agentic" does not give the hint `eks`. */
  private isMadeByRespelling(trigger: Trigger, hint: string, place: Place): boolean {
    const text = this.prompt.lower;
    const around = trigger.keys.flatMap((key, index) =>
      (this.found.get(key) ?? [])
        .filter(({ start, end }) => start < place.end && place.start < end)
        .map((keyword) => isSpeltAs(trigger.keywords[index]!, text, keyword)),
    );
    return around.length > 0 && !(around.includes(true) && isSpeltAs(hint, text, place));
  }

  private findHint(trigger: Trigger): Span | undefined {
    const found = (this.hints ??= hintIndex(this.rows).find(this.prompt.lower));
    for (const [index, key] of hintKeys(trigger).entries()) {
      const hint = trigger.hints[index]!;
      const place = found
        .get(key)
        ?.find((one) => !this.mismatch(trigger, hint, one) && !this.isMadeByRespelling(trigger, hint, one));
      if (place) return place;
    }
    return undefined;
  }

  private findMissing(trigger: Trigger): readonly string[] {
    const text = (this.collapsed ??= this.prompt.lower.replace(/\s{2,}|[^\S ]/g, ' '));
    return trigger.required.filter((_, index) => !text.includes(requiredKeys(trigger)[index]!));
  }

  private checkGuards(trigger: Trigger, key: string): Verdict {
    const hint = trigger.hints.length > 0 ? this.hintOf(trigger) : undefined;
    if (trigger.hints.length > 0 && !hint) return { type: 'missing-hint' };
    const missing = trigger.required.length > 0 && !key.startsWith('/') ? this.missingOf(trigger) : [];
    return missing.length > 0 ? { type: 'missing-context', missing } : { type: 'fires', hint };
  }
}

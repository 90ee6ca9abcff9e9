import type { FoldedText } from '../text/fold';
import type { Span } from '../text/span';
import type { Mention } from './mention';
import { skipBlanks } from './structure/lines';
import { outputLineAround } from './structure/output';
import { indexRegions } from './structure/regions';
import { isListOfSteps, tokenAround, tokenKind, withDecoration } from './structure/token';
import { onlyTyped } from './structure/typed';
import { SHIPPED_MODEL } from './wording/model';
import { readWording } from './wording/read';

export type { Mention } from './mention';

export interface Judge {
  /** Gives `undefined` for a request. For a topic only the prompt's structure and refusals count. */
  read(occurrence: Span, topic: boolean): Mention | undefined;
  /** After many mentions of a keyword, the last of which is given: the first offset at which it may yet be asked for. */
  resumeAfter(occurrence: Span): number;
}

/** How many clauses are read for one keyword. It keeps a pasted megabyte from holding up the prompt. */
const MAX_READINGS = 20;
/** The end of a prompt is always read: people put their request after what they paste. */
const ALWAYS_READ = 300;
/** The log odds at which wording outweighs a doubtful sign of pasted text. */
const PLAINLY_ASKED = 1.5;

const covers = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export function createJudge(sent: FoldedText, model = SHIPPED_MODEL): Judge {
  const prompt = onlyTyped(sent);
  const text = prompt.lower;
  const whole = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  const regionAt = indexRegions(prompt);
  const readings = new Map<string, { count: number; last: number }>();
  let token: Span = { start: 0, end: 0 };

  const isInQuotes = ({ kind, region }: Mention): boolean =>
    kind === 'inline-code' || kind === 'link' || (kind === 'quotation' && text[region.start] !== '>');

  function isWorthReading({ start, end }: Span): boolean {
    if (whole.end - end < ALWAYS_READ) return true;
    const keyword = text.slice(start, end);
    let tally = readings.get(keyword);
    if (!tally) readings.set(keyword, (tally = { count: 0, last: -1 }));
    if (start > tally.last && tally.count < MAX_READINGS) {
      tally.count++;
      tally.last = start;
    }
    return start <= tally.last;
  }

  /** A doubtful mention gives way to a clause that plainly asks for `name`. */
  function unlessAskedFor(mention: Mention, occurrence: Span, name: Span): Mention | undefined {
    if (!isWorthReading(occurrence)) return mention;
    return readWording({ prompt, occurrence, model }, name, false).score > PLAINLY_ASKED
      ? undefined
      : mention;
  }

  function judgeInProse(occurrence: Span, topic: boolean): Mention | undefined {
    let name = withDecoration(text, occurrence);
    const kind = tokenKind(prompt, occurrence, name);
    if (kind) {
      if (!covers(token, occurrence)) token = tokenAround(text, occurrence);
      if (!isListOfSteps(text, token, occurrence)) return { kind, region: token };
      name = token;
    }
    if (!isWorthReading(occurrence)) return { kind: 'repeated', region: occurrence };
    const reading = readWording({ prompt, occurrence, model }, name, topic);
    // A long text has many chances to look like a request, and people put theirs first or last.
    const isBuried = Math.min(occurrence.start - whole.start, whole.end - occurrence.end) > 2 * ALWAYS_READ;
    if (reading.score <= (isBuried && !topic ? PLAINLY_ASKED : 0)) return reading.explain();
    const line = topic ? undefined : outputLineAround(text, occurrence);
    return line && { kind: 'pasted', region: line };
  }

  function judgeInQuotes(mention: Mention, occurrence: Span, topic: boolean): Mention | undefined {
    const { kind, region, cue } = mention;
    const name = withDecoration(text, occurrence);
    if (covers(name, region) || covers(region, whole)) return judgeInProse(occurrence, topic);
    // run `deploy --dry-run`
    const isCommand = kind === 'inline-code' && !topic && name.start <= cue!.end;
    return isCommand ? unlessAskedFor(mention, occurrence, region) : mention;
  }

  function read(occurrence: Span, topic: boolean): Mention | undefined {
    if (!covers(whole, occurrence)) return { kind: 'machine', region: occurrence };
    const mention = regionAt(occurrence.start);
    // A keyword such as "error:" or "<div>" is no marker of its own.
    const opensPrompt = occurrence.start === whole.start && mention?.kind !== 'machine';
    if (!mention || opensPrompt || (mention.cue && covers(occurrence, mention.cue)))
      return judgeInProse(occurrence, topic);
    if (isInQuotes(mention)) return judgeInQuotes(mention, occurrence, topic);
    const { cue, region } = mention;
    // With no sure marker and nothing around it, it may well be typed: "Error: 502 again, run ops-mode".
    if (cue || topic || !covers(region, whole)) return mention;
    return unlessAskedFor(mention, occurrence, withDecoration(text, occurrence));
  }

  function resumeAfter({ start, end }: Span): number {
    const isReadOut = readings.get(text.slice(start, end))?.count === MAX_READINGS;
    if (isReadOut) return Math.max(start + 1, whole.end - ALWAYS_READ - (end - start));
    for (let offset = start + 1; ;) {
      const next = skipBlanks(text, offset, whole.end);
      const mention = next < whole.end ? regionAt(next) : undefined;
      if (!mention || isInQuotes(mention)) return next;
      offset = mention.region.end;
    }
  }

  return { read, resumeAfter };
}

import type { FoldedText } from '../text/fold';
import type { Span } from '../text/span';
import { readClause } from './clause/read';
import type { Mention } from './mention';
import { outputLineAround } from './structure/output';
import { indexRegions } from './structure/regions';
import { isWordPair, tokenAround, tokenKind, withDecoration } from './structure/token';

export type { Mention } from './mention';

/** Gives `undefined` for a request. For a topic only the prompt's structure counts. */
export type Judge = (occurrence: Span, topic: boolean) => Mention | undefined;

/** How many clauses are read for one keyword. It keeps a pasted megabyte from holding up the prompt. */
const MAX_READINGS = 50;
/** The end of a prompt is always read: people put their request after what they paste. */
const ALWAYS_READ = 300;

const covers = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export function createJudge(prompt: FoldedText): Judge {
  const text = prompt.lower;
  const whole = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  const regionAt = indexRegions(prompt);
  const readings = new Map<string, { count: number; last: number }>();
  let token: Span = { start: 0, end: 0 };

  function isWorthReading({ start, end }: Span): boolean {
    if (whole.end - end < ALWAYS_READ) return true;
    const keyword = text.slice(start, end);
    let read = readings.get(keyword);
    if (!read) readings.set(keyword, (read = { count: 0, last: -1 }));
    if (start > read.last && read.count < MAX_READINGS) {
      read.count++;
      read.last = start;
    }
    return start <= read.last;
  }

  /** A doubtful mention gives way to a clause that plainly asks for `name`. */
  function unlessAskedFor(mention: Mention, occurrence: Span, name: Span): Mention | undefined {
    return isWorthReading(occurrence) && readClause(text, name) === 'request' ? undefined : mention;
  }

  function judgeInProse(occurrence: Span, topic: boolean): Mention | undefined {
    const name = withDecoration(text, occurrence);
    const kind = tokenKind(prompt, occurrence, name);
    if (kind) {
      if (!covers(token, occurrence)) token = tokenAround(text, occurrence);
      const mention = { kind, region: token };
      return !topic && isWordPair(text, token) ? unlessAskedFor(mention, occurrence, token) : mention;
    }
    if (topic) return undefined;
    if (!isWorthReading(occurrence)) return { kind: 'repeated', region: occurrence };
    const reading = readClause(text, name);
    if (reading) return reading === 'request' ? undefined : reading;
    const line = outputLineAround(text, occurrence);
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

  return (occurrence, topic) => {
    const mention = regionAt(occurrence.start);
    // A keyword such as "error:" or "<div>" is no marker of its own.
    if (!mention || occurrence.start === whole.start || (mention.cue && covers(occurrence, mention.cue))) {
      return judgeInProse(occurrence, topic);
    }
    const { kind, cue, region } = mention;
    if (kind === 'inline-code' || (kind === 'quotation' && text[region.start] !== '>')) {
      return judgeInQuotes(mention, occurrence, topic);
    }
    // With no sure marker and nothing around it, it may well be typed: "Error: 502 again, run ops-mode".
    if (cue || topic || !covers(region, whole)) return mention;
    return unlessAskedFor(mention, occurrence, withDecoration(text, occurrence));
  };
}

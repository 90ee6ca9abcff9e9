import type { FoldedText } from '../../text/fold';
import { lastAtOrBefore, type Span } from '../../text/span';
import type { Mention } from '../mention';
import { blockAt } from './blocks';
import { createInlineScanner } from './inline';
import { lineEnd } from './lines';
import { isWordPair, tokenKind, tokenAround, withDecoration } from './token';

/** What the prompt's structure says about one occurrence. */
interface Place {
  readonly mention?: Mention;
  /** The mention gives way to a clause that plainly asks for the keyword: run `deploy --dry-run`. */
  readonly doubtful?: boolean;
  /** The keyword with its quotes, emphasis or command prefix: the part that the clause is read around. */
  readonly name: Span;
}

function* scan(prompt: FoldedText): Generator<Mention, undefined> {
  const text = prompt.lower;
  const nextInline = createInlineScanner(text);
  for (let start = 0; start < text.length;) {
    let end = lineEnd(text, start);
    const block = blockAt(prompt, start, end);
    if (block) {
      yield block;
      end = block.region.end;
    } else {
      for (let found = nextInline(start, end); found; found = nextInline(found.region.end, end)) {
        yield found;
        if (found.region.end > end) end = lineEnd(text, found.region.end);
      }
    }
    start = end + 1;
  }
}

/** Finds the region around an offset. The prompt is scanned once, and no further than needed. */
function indexRegions(prompt: FoldedText): (offset: number) => Mention | undefined {
  const scanner = scan(prompt);
  const found: Mention[] = [];
  const starts: number[] = [];
  let scanned = 0;
  return (offset) => {
    while (scanned <= offset) {
      const next = scanner.next().value;
      scanned = next?.region.end ?? Infinity;
      if (!next) break;
      found.push(next);
      starts.push(next.region.start);
    }
    const last = found.length - 1;
    const mention = found[offset >= starts[last]! ? last : lastAtOrBefore(starts, offset)];
    return mention && offset < mention.region.end ? mention : undefined;
  };
}

const covers = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export function createStructure(prompt: FoldedText): (occurrence: Span) => Place {
  const text = prompt.lower;
  const regionAt = indexRegions(prompt);
  const whole = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  let token: Span = { start: 0, end: 0 };

  function enclosed(mention: Mention, occurrence: Span, name: Span): Place | undefined {
    const { kind, cue, region } = mention;
    // A keyword such as "error:" or "<div>" is no marker of its own.
    if (occurrence.start === whole.start || (cue && covers(occurrence, cue))) return undefined;
    if (kind === 'quotation' || kind === 'inline-code') {
      if (covers(name, region)) return undefined;
      if (cue && name.start <= cue.end && kind === 'inline-code')
        return { mention, doubtful: true, name: region };
    }
    // A prompt of one line was typed, whatever it starts with: "Error: 502 again, run ops-mode".
    const typed = !cue && covers(region, whole);
    return { mention, doubtful: typed, name };
  }

  return (occurrence) => {
    const name = withDecoration(text, occurrence);
    const around = regionAt(occurrence.start);
    const place = around && enclosed(around, occurrence, name);
    if (place) return place;
    const kind = tokenKind(prompt, occurrence, name);
    if (!kind) return { name };
    if (!covers(token, occurrence)) token = tokenAround(text, occurrence);
    const doubtful = kind === 'path' && isWordPair(text, token);
    return { mention: { kind, region: token }, doubtful, name: token };
  };
}

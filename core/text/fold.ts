import { lastAtOrBefore, type Span } from './span';

/** Text in the form that is compared. Lines and indentation are kept: they tell pasted text from prose. */
export interface FoldedText {
  readonly original: string;
  /** NFKC without invisible characters. It has the same offsets as `lower`. */
  readonly cased: string;
  readonly lower: string;
}

const NON_ASCII = /[^\0-\x7f]/;

/**
 * Runs of what normalising could change. They are cut, as it takes quadratic time on a run of combining marks.
 * Leaving the rest alone saves QuickJS 90 ms a megabyte.
 */
const UNSETTLED = /[^\0-\x7f가-힣]{1,500}/g;

/** Each run is changed together with the character before it, which a mark may compose with. */
function changeRuns(text: string, change: (run: string) => string): string {
  const pieces: string[] = [];
  let [offset, changed] = [0, ''];
  for (const { 0: run, index } of text.matchAll(UNSETTLED)) {
    const before = changed + text.slice(offset, index);
    pieces.push(before.slice(0, -1));
    changed = change(before.slice(-1) + run);
    offset = index + run.length;
  }
  return pieces.join('') + changed + text.slice(offset);
}

/** NFC, in linear time. */
export function composed(text: string): string {
  return text.length < 500 ? text.normalize() : changeRuns(text, (run) => run.normalize());
}

function compose(text: string): string {
  return changeRuns(text, (run) =>
    run
      .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
      .normalize('NFKC')
      .replaceAll('\u2010', '-'),
  );
}

export function fold(original: string): FoldedText {
  const cased = compose(original);
  // İ is the one letter that grows in lower case, and ς the one that depends on its place in a word.
  return { original, cased, lower: cased.replaceAll('İ', 'I').toLowerCase().replaceAll('ς', 'σ') };
}

/** A keyword or hint as it is compared: folded, with whitespace collapsed. */
export function normalize(text: string): string {
  return fold(text).lower.replace(/\s+/g, ' ').trim();
}

/** Maps spans of the folded text back to what the user typed. */
export function originalSpans({ original, cased }: FoldedText): (span: Span) => Span {
  if (original === cased) return (span) => span;
  // A character with all that can compose with it: marks, Hangul jamo and half-width kana marks.
  const cluster = /[^][\p{M}\u1160-\u11ff\u3133-\u3136\u313a-\u313f\u314f-\u3163\uff9e\uff9f]*/gu;
  const foldedStarts: number[] = [];
  const originalStarts: number[] = [];
  let offset = 0;
  for (const { 0: text, index } of original.matchAll(cluster)) {
    const length = NON_ASCII.test(text) ? compose(text).length : text.length;
    if (length === 0) continue;
    foldedStarts.push(offset);
    originalStarts.push(index);
    offset += length;
  }
  return ({ start, end }) => ({
    start: originalStarts[lastAtOrBefore(foldedStarts, start)] ?? 0,
    end: originalStarts[lastAtOrBefore(foldedStarts, end - 1) + 1] ?? original.length,
  });
}

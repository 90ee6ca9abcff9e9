import type { Span } from '../text/span';

export interface TextEdit extends Span {
  readonly text: string;
}

export function insertAt(offset: number, text: string): TextEdit {
  return { start: offset, end: offset, text };
}

export function replaceSpan({ start, end }: Span, text: string): TextEdit {
  return { start, end, text };
}

/** Applies edits that do not overlap. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let offset = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < offset) throw new RangeError('Edits overlap.');
    result += text.slice(offset, edit.start) + edit.text;
    offset = edit.end;
  }
  return result + text.slice(offset);
}

/** One edit from the first line that differs to the last, so that the cursor and folds elsewhere stay. */
export function editBetween(before: string, after: string): TextEdit {
  const [old, fresh] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  const most = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === fresh[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  const start = old.slice(0, head).join('').length;
  const kept = old.slice(old.length - tail).join('').length;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}

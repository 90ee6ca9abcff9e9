import { isBlank } from '../characters';

/** The offset of the next `\n`, or the end of the text. A `\r` before it counts as trailing white space. */
export function nextNewline(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

/** The first offset from `start` that is not white space, or `end`. */
export function skipBlanks(text: string, start: number, end: number): number {
  while (start < end && isBlank(text.charCodeAt(start))) start++;
  return start;
}

/** The offset after the last character before `end` that is not white space, or `start`. */
export function trimBlanks(text: string, start: number, end: number): number {
  while (end > start && isBlank(text.charCodeAt(end - 1))) end--;
  return end;
}

/** From the line that ends at `end`, the end of the last following line that `belongs` in turn. */
export function extendWhile(
  text: string,
  end: number,
  belongs: (start: number, end: number) => boolean,
): number {
  while (end < text.length) {
    const next = nextNewline(text, end + 1);
    if (!belongs(end + 1, next)) break;
    end = next;
  }
  return end;
}

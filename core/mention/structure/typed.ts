import type { FoldedText } from '../../text/fold';
import type { Span } from '../../text/span';
import { skipBlanks, trimBlanks } from './lines';

/** What an editor or Claude Code puts before the user's words. */
const PREFACE = /<(ide_\w{1,40}|system-reminder)>/y;
const PASTE = /<pasted_content(?: id="\w{1,40}")?>/y;

function tagAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** What the user typed: all after an editor's blocks, or the inside of a paste that is the whole message. */
export function typedSpan(text: string): Span {
  const end = trimBlanks(text, 0, text.length);
  let start = skipBlanks(text, 0, end);
  if (text[start] !== '<') return { start: 0, end: text.length };
  for (let tag; (tag = tagAt(PREFACE, text, start));) {
    const closer = `</${tag[1]}>`;
    const close = text.indexOf(closer, start);
    if (close < 0) break;
    start = skipBlanks(text, close + closer.length, end);
  }
  const opener = tagAt(PASTE, text, start)?.[0];
  if (!opener) return { start, end };
  const closer = `</${opener.slice(1)}`;
  const close = text.indexOf(closer, start);
  return close + closer.length === end
    ? { start: skipBlanks(text, start + opener.length, close), end: close }
    : { start, end };
}

/** The prompt with spaces in place of what the user did not type, so that offsets stay as they were. */
export function onlyTyped(prompt: FoldedText): FoldedText {
  const { start, end } = typedSpan(prompt.lower);
  const keep = (text: string): string => ' '.repeat(start) + text.slice(start, end);
  return start === 0 ? prompt : { ...prompt, cased: keep(prompt.cased), lower: keep(prompt.lower) };
}

import type { FoldedText } from '../../text/fold';
import * as cues from '../cues/layout';
import type { LineShape } from '../cues/line-shapes';
import type { Mention } from '../mention';
import { extendWhile, nextNewline, skipBlanks, trimBlanks } from './lines';
import { possibleShapes } from './shapes';

function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** Pasted text runs to the next blank line, but people also type their request right under it. */
function paragraphEnd(text: string, firstEnd: number): number {
  let lastStart = -1;
  const end = extendWhile(text, firstEnd, (start, end) => {
    if (skipBlanks(text, start, end) === end) return false;
    lastStart = start;
    return true;
  });
  const typed = lastStart >= 0 && end - lastStart < 400 && cues.TYPED_LINE.test(text.slice(lastStart, end));
  return typed ? lastStart - 1 : end;
}

function blockEnd(text: string, end: number, extent: LineShape['extent']): number {
  switch (extent) {
    case 'line':
      return end;
    case 'indented':
      return extendWhile(text, end, (start) => text[start] === ' ' || text[start] === '\t');
    case 'diff':
      return extendWhile(text, end, (start) => matchEnd(cues.DIFF_LINE, text, start) >= 0);
    case 'conflict': {
      const close = text.indexOf('\n>>>>>>>', end);
      return close < 0 ? text.length : nextNewline(text, close + 1);
    }
    case 'message':
      return paragraphEnd(text, nextNewline(text, end + 1));
    case 'paragraph':
      return paragraphEnd(text, end);
    case 'rest':
      return text.length;
  }
}

function shapedBlock({ lower, cased }: FoldedText, start: number, end: number): Mention | undefined {
  for (const { pattern, kind, extent, keepsCase, weak } of possibleShapes(lower, start, end) ?? []) {
    const cueEnd = matchEnd(pattern, keepsCase ? cased : lower, start);
    if (cueEnd < 0) continue;
    const region = { start, end: blockEnd(lower, end, extent) };
    return weak ? { kind, region } : { kind, region, cue: { start, end: cueEnd } };
  }
  return undefined;
}

/** Markdown's indented code: four spaces or a tab after a blank line, unless it is a nested list. */
function isIndentedCode(text: string, lineStart: number, start: number): boolean {
  if (start - lineStart < 4 && text[lineStart] !== '\t') return false;
  const previousEnd = trimBlanks(text, 0, lineStart);
  if (previousEnd === 0 || nextNewline(text, previousEnd) === lineStart - 1) return false;
  return matchEnd(cues.LIST_ITEM, text, start) < 0;
}

function introduces(text: string, start: number, last: number): boolean {
  if (last - start > 200) return false;
  const starts = (pattern: RegExp, offset: number): boolean => matchEnd(pattern, text, offset) >= 0;
  if (text[last - 1] === ':')
    return starts(cues.INTRODUCTION_START, start) || starts(cues.INTRODUCTION_END, last - 1);
  if (trimBlanks(text, 0, start) > 0 || !cues.TEXT_TASK.test(text.slice(start, last))) return false;
  return !starts(cues.NEXT_STEP, skipBlanks(text, last, text.length));
}

/** "Translate this:" makes material of the paragraph below it. */
function introducedBlock(text: string, start: number, last: number, end: number): Mention | undefined {
  if (end === text.length || !introduces(text, start, last)) return undefined;
  const first = skipBlanks(text, end, text.length);
  if (first === text.length || text.startsWith('```', first) || text.startsWith('~~~', first))
    return undefined;
  const region = { start: first, end: paragraphEnd(text, nextNewline(text, first)) };
  return { kind: 'pasted', region, cue: { start, end: last } };
}

/** The block of code, quoted lines or pasted output that the line from `lineStart` to `end` begins. */
export function blockAt(prompt: FoldedText, lineStart: number, end: number): Mention | undefined {
  const text = prompt.lower;
  const start = skipBlanks(text, lineStart, end);
  if (start === end) return undefined;
  const shaped = shapedBlock(prompt, start, end);
  if (shaped) return shaped;
  const isRow = (offset: number): boolean => matchEnd(cues.TABLE_ROW, text, offset) >= 0;
  if (isRow(start) && isRow(end + 1))
    return { kind: 'pasted', cue: { start, end }, region: { start, end: extendWhile(text, end, isRow) } };
  const last = trimBlanks(text, start, end);
  const final = text[last - 1];
  const isSource = final === '{' || (final === ';' && cues.STATEMENT.test(text.slice(start, last)));
  if (isSource || isIndentedCode(text, lineStart, start))
    return { kind: 'code', region: { start, end: blockEnd(text, end, 'indented') } };
  return introducedBlock(text, start, last, end);
}

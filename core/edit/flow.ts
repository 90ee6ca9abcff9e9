/** Adds and removes members between brackets, keeping comments and layout. */
import type { Document, SyntaxNode } from '../document/document';
import { lineBreakOf, lineEnd, lineStart, startsLine } from '../text/lines';
import type { Span } from '../text/span';
import { indentationAt, indentUnit, renderFlow, renderKey } from './render';
import { insertAt, replaceSpan, type TextEdit } from './text-edit';

const GAP_TOKEN = /\s+|\/\/.*|#.*|\/\*[^]*?\*\//y;

function skipGap(text: string, from: number): number {
  let offset = from;
  for (GAP_TOKEN.lastIndex = from; GAP_TOKEN.test(text);) offset = GAP_TOKEN.lastIndex;
  return offset;
}

function commaAfter(text: string, member: Span): number | undefined {
  const offset = skipGap(text, member.end);
  return text[offset] === ',' ? offset : undefined;
}

/** Removes a span, and its lines too if nothing else is on them. */
export function removeWithLine(text: string, { start, end }: Span): TextEdit {
  const rest = lineEnd(text, end);
  if (!startsLine(text, start) || text.slice(end, rest).trim() !== '') return { start, end, text: '' };
  const first = lineStart(text, start);
  if (rest < text.length) return { start: first, end: text.indexOf('\n', rest) + 1, text: '' };
  return { start: first === 0 ? 0 : lineEnd(text, lineStart(text, first - 1)), end: rest, text: '' };
}

export function appendToFlow(
  document: Document,
  node: SyntaxNode,
  key: string | undefined,
  value: unknown,
): TextEdit[] {
  const { text } = document;
  const lineBreak = lineBreakOf(text);
  const render = (indentation?: string): string =>
    (key === undefined ? '' : `${renderKey(document, key)}: `) + renderFlow(document, value, indentation);

  const last = node.members.at(-1);
  if (!last) {
    const inside = { start: node.start + 1, end: node.end - 1 };
    const inline = document.format === 'yaml' || (key === undefined && typeof value !== 'object');
    if (inline) return [insertAt(inside.start, render())];
    const outer = indentationAt(text, node.start);
    const inner = outer + indentUnit(document);
    const closing = text.slice(inside.start, inside.end).includes('\n') ? '' : lineBreak + outer;
    return [insertAt(inside.start, lineBreak + inner + render(inner) + closing)];
  }
  if (!startsLine(text, last.start)) return [insertAt(last.end, `, ${render()}`)];

  const indentation = indentationAt(text, last.start);
  const added = lineBreak + indentation + render(indentation);
  const comma = commaAfter(text, last);
  const after = comma === undefined ? last.end : comma + 1;
  // A comment at the end of the line stays with the member that it is about.
  const rest = text.slice(after, lineEnd(text, after));
  const offset = /^\s*(\/\/|#)/.test(rest) ? after + rest.length : after;
  return comma === undefined
    ? [insertAt(after, ','), insertAt(offset, added)]
    : [insertAt(offset, `${added},`)];
}

/** `extent` is the member with its comments. */
export function removeFromFlow(
  { text }: Document,
  node: SyntaxNode,
  index: number,
  extent: Span,
): TextEdit[] {
  const remove = (start: number, end: number): TextEdit => replaceSpan({ start, end }, '');
  const isBlank = (start: number, end: number): boolean => text.slice(start, end).trim() === '';
  const comma = commaAfter(text, node.members[index]!);
  const previous = node.members[index - 1];

  if (isBlank(node.start + 1, extent.start) && isBlank(extent.end, node.end - 1)) {
    return [remove(node.start + 1, node.end - 1)];
  }
  if (comma !== undefined) {
    if (comma < extent.end) return [removeWithLine(text, extent)];
    const isLast = previous !== undefined && index === node.members.length - 1;
    if (isLast && /^[ \t]*,[ \t]*$/.test(text.slice(previous.end, extent.start)))
      return [remove(previous.end, extent.end)];
    if (!isBlank(extent.end, comma)) return [remove(extent.start, extent.end), remove(comma, comma + 1)];
    const end = comma + /^,[ \t]*/.exec(text.slice(comma, lineEnd(text, comma)))![0].length;
    return [removeWithLine(text, { start: extent.start, end })];
  }
  const previousComma = previous && commaAfter(text, previous);
  if (previousComma === undefined) return [removeWithLine(text, extent)];
  if (isBlank(previousComma + 1, extent.start)) return [remove(previousComma, extent.end)];
  return [remove(previousComma, previousComma + 1), removeWithLine(text, extent)];
}

/** Adds and removes members of YAML's indented collections. */
import type { Document, Member, SyntaxNode } from '../document/document';
import { lineBreakOf, lineEnd, lineStart, startsLine } from '../text/lines';
import type { Span } from '../text/span';
import { removeWithLine } from './flow';
import { renderBlockMember } from './render';
import { insertAt, replaceSpan, type TextEdit } from './text-edit';

export function columnIndentation(text: string, offset: number): string {
  return ' '.repeat(offset - lineStart(text, offset));
}

export function appendToBlock(
  document: Document,
  node: SyntaxNode,
  key: string | undefined,
  value: unknown,
): TextEdit[] {
  const { text } = document;
  const indentation = columnIndentation(text, node.members[0]!.start);
  const member = renderBlockMember(document, key, value, indentation);
  return [insertAt(lineEnd(text, node.end), lineBreakOf(text) + indentation + member)];
}

/** `extent` is the member with its comments. `owner` is the member whose value `node` is. */
export function removeFromBlock(
  { text }: Document,
  node: SyntaxNode,
  extent: Span,
  owner: Member | undefined,
): TextEdit[] {
  const sharesLine = !startsLine(text, extent.start);
  if (node.members.length === 1) {
    // With no members left, an indented collection would be null.
    const empty = node.type === 'array' ? '[]' : '{}';
    if (!owner?.key || sharesLine) return [replaceSpan(extent, empty)];
    return [insertAt(text.indexOf(':', owner.key.end) + 1, ` ${empty}`), removeWithLine(text, extent)];
  }
  const next = node.members[1]!;
  if (sharesLine && text.slice(extent.end, next.start).trim() === '') {
    return [replaceSpan({ start: extent.start, end: next.start }, '')];
  }
  return [removeWithLine(text, extent)];
}

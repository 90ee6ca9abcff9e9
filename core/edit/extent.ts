/** Which comments belong to a member, so that they move and go with it. */
import type { Document, Member, SyntaxNode } from '../document/document';
import { lineStart, startsLine } from '../text/lines';
import type { Span } from '../text/span';
import { indentationAt } from './render';

/** `closing` reaches to the end of the line, with the comma if there is one. */
const COMMENTS = {
  json: {
    any: /\/\/.*|\/\*[^]*?\*\//g,
    closing: /(?:[ \t]*\/\*(?:(?!\*\/).)*\*\/)*[ \t]*,?[ \t]*(?:\/\/.*|\/\*(?:(?!\*\/).)*\*\/(?=[ \t]*$))/my,
  },
  yaml: { any: /#.*/g, closing: /[ \t]*,?[ \t]*#.*/y },
};
const BEFORE_COMMA = /[ \t]*\/\*(?:(?!\*\/).)*\*\//y;

function endOf(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** `gap` runs from whatever comes before the member to its start. A blank line ends what belongs to it. */
function startWithComments({ text, format }: Document, gap: Span): number {
  const depth = indentationAt(text, gap.end).length;
  let start = gap.end;
  for (const { 0: comment, index } of [
    ...text.slice(gap.start, gap.end).matchAll(COMMENTS[format].any),
  ].reverse()) {
    const offset = gap.start + index;
    const between = text.slice(offset + comment.length, start);
    const isAbove = startsLine(text, offset) && offset - lineStart(text, offset) <= depth;
    if (!(isAbove ? /^[ \t]*(\r?\n[ \t]*)?$/ : /^[ \t]*$/).test(between)) break;
    start = offset;
  }
  return start;
}

function endWithComments(
  { text, format }: Document,
  node: SyntaxNode,
  member: Member,
  previous?: Member,
): number {
  if (!node.block) {
    const sharesLine = previous !== undefined && lineStart(text, member.end) < previous.end;
    const closing = sharesLine ? undefined : endOf(COMMENTS[format].closing, text, member.end);
    return closing ?? endOf(BEFORE_COMMA, text, member.end) ?? member.end;
  }
  // After a dash, the line's comment is about the whole item.
  if (!startsLine(text, member.start)) return member.end;
  const depth = member.start - lineStart(text, member.start);
  return endOf(new RegExp(`(?:[ \\t]*#.*)?(?:\\r?\\n {${depth + 1},}#.*)*`, 'y'), text, member.end)!;
}

/**
 * A member of `node` with the comments directly above it, at the end of its line, and indented below it.
 * `owner` is the member whose value `node` is.
 */
export function extentOf(document: Document, node: SyntaxNode, index: number, owner?: Member): Span {
  const [previous, member] = [node.members[index - 1], node.members[index]!];
  // The comments at the top of a file are about the file.
  const gapStart = previous?.end ?? (node.block ? (owner?.key?.end ?? member.start) : node.start);
  return {
    start: startWithComments(document, { start: gapStart, end: member.start }),
    end: endWithComments(document, node, member, previous),
  };
}

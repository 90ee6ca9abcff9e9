/** Rewrites a JSON list in one edit. Items that stay keep their text, and no comment is lost. */
import type { Document, SyntaxNode } from '../document/document';
import { indentationAt, indentUnit, renderFlow } from '../edit/render';
import type { TextEdit } from '../edit/text-edit';
import { lineBreakOf } from '../text/lines';
import { lastAtOrBefore, type Span } from '../text/span';

/** An old item by its index, a new value, or a new value in an old item's place. */
export interface ListItem {
  readonly from?: number;
  readonly value?: unknown;
}

/** An item with what belongs to it: the lines above it, and the comment that ends its last line. */
interface Chunk extends Span {
  readonly body: Span;
  readonly comma?: number;
}

/** Gives the comments that start within a span. */
export function commentFinder({ extensions }: Document): (span: Span) => Span[] {
  const comments = extensions.filter(({ type }) => type === 'comment');
  const starts = comments.map(({ start }) => start);
  const countBefore = (offset: number): number => lastAtOrBefore(starts, offset - 1) + 1;
  return ({ start, end }) => comments.slice(countBefore(start), countBefore(end));
}

function chunksOf(text: string, list: SyntaxNode, commentsIn: (span: Span) => Span[]): Chunk[] {
  let start = list.start + 1;
  return list.members.map((body, index) => {
    const gap = { start: body.end, end: list.members[index + 1]?.start ?? list.end - 1 };
    const comments = commentsIn(gap);
    let offset = text.indexOf(',', gap.start);
    for (const comment of comments)
      if (comment.start <= offset && offset < comment.end) offset = text.indexOf(',', comment.end);
    const comma = offset >= 0 && offset < gap.end ? offset : undefined;
    let end = comma === undefined ? body.end : comma + 1;
    for (const comment of comments)
      if (comment.start >= end && !text.slice(end, comment.start).includes('\n')) end = comment.end;
    const chunk = { start, end, body, comma };
    start = end;
    return chunk;
  });
}

export function rewriteList(document: Document, list: SyntaxNode, items: readonly ListItem[]): TextEdit {
  const { text } = document;
  const slice = ({ start, end }: Span): string => text.slice(start, end);
  const commentsIn = commentFinder(document);
  const chunks = chunksOf(text, list, commentsIn);
  const lineBreak = lineBreakOf(text);
  const outer = indentationAt(text, list.start);
  const firstStart = list.members[0]?.start ?? list.start;
  const isSpread = text.slice(list.start, firstStart).includes('\n');
  const indentation = isSpread ? indentationAt(text, firstStart) : outer + indentUnit(document);
  const newLine = lineBreak + indentation;

  // The comments of a removed item wait above the next one that stays.
  const staying = new Set(items.map(({ from }) => from));
  let waiting: Span[] = [];
  const inherited = chunks.map((chunk, index) => {
    if (staying.has(index)) return waiting.splice(0);
    waiting = waiting.concat(commentsIn(chunk));
    return [];
  });

  let result = '';
  let endsInComment = false;
  const append = (piece: string, isComment: boolean, indent = newLine): void => {
    result += endsInComment && !/^[ \t]*\r?\n/.test(piece) ? indent + piece.trimStart() : piece;
    endsInComment = isComment;
  };
  const appendComments = (comments: readonly Span[]): void =>
    comments.forEach((comment) => append(newLine + slice(comment), true));

  items.forEach(({ from = -1, value }, index) => {
    const chunk = chunks[from];
    const comma = index < items.length - 1 || chunks.at(-1)?.comma !== undefined ? ',' : '';
    const rendered = value === undefined ? undefined : renderFlow(document, value, indentation);
    if (!chunk) return append(newLine + rendered! + comma, false);
    const { start, end, body } = chunk;
    appendComments([...inherited[from]!, ...(rendered ? commentsIn(body) : [])]);
    const beforeComma = text.slice(body.end, chunk.comma ?? body.end);
    const after = text.slice(chunk.comma === undefined ? body.end : chunk.comma + 1, end);
    const line = text.slice(start, body.start) + (rendered ?? slice(body)) + beforeComma + comma + after;
    append(line, after !== '');
  });
  appendComments(waiting);

  const tail = text.slice(chunks.at(-1)?.end ?? list.start + 1, list.end - 1);
  const closesOnNewLine = !isSpread && result.includes('\n') && !tail.includes('\n');
  if (closesOnNewLine) append(tail.trimEnd() + lineBreak + outer, false, lineBreak + outer);
  else if (result !== '' || tail.trim() !== '') append(tail, false, lineBreak + outer);
  return { start: list.start + 1, end: list.end - 1, text: result };
}

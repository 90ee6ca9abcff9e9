import { memoize } from '../../collections';
import type { SourceFile } from '../../project/project';
import { lineEnd, lineStart } from '../../text/lines';
import { lastAtOrBefore, type Span } from '../../text/span';

interface Block extends Span {
  readonly isCode?: boolean;
}

const CODE_OR_TABLE =
  /^[ \t]*(`{3,}|~{3,})[^]*?(?:^[ \t]*\1.*|(?![^]))|(?:^[ \t]*\|.*(?:\r?\n(?=[ \t]*\|))?)+/gm;

const blocksOf = memoize(({ text }: SourceFile) => {
  const blocks = [...text.matchAll(CODE_OR_TABLE)].map(({ 0: whole, 1: fence, index }): Block => ({
    start: index,
    end: index + whole.length,
    isCode: Boolean(fence),
  }));
  return { blocks, starts: blocks.map(({ start }) => start) };
});

/** The line at an offset, or the code block or table around it, inside which no comment can stand. */
export function blockAt(file: SourceFile, offset: number): Block {
  const { blocks, starts } = blocksOf(file);
  const block = blocks[lastAtOrBefore(starts, offset)];
  if (block && offset <= block.end) return block;
  return { start: lineStart(file.text, offset), end: lineEnd(file.text, offset) };
}

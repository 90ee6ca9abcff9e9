import type { FoldedText } from '../../text/fold';
import { lastAtOrBefore } from '../../text/span';
import type { Mention } from '../mention';
import { blockAt } from './blocks';
import { createInlineScanner } from './inline';
import { nextNewline } from './lines';

/** Finds the block, quotation or element around an offset. The prompt is scanned once, no further than needed. */
export function indexRegions(prompt: FoldedText): (offset: number) => Mention | undefined {
  const text = prompt.lower;
  const nextInline = createInlineScanner(text);
  const found: Mention[] = [];
  const starts: number[] = [];
  let scanned = 0;

  function add(mention: Mention): number {
    const { start, end } = mention.region;
    // A pair of marks around nothing holds no keyword.
    if (end - start <= 2) return end;
    found.push(mention);
    starts.push(start);
    return end;
  }

  /** Gives the end of the line, or of the later line on which something that began in it ends. */
  function scanLine(start: number): number {
    let end = nextNewline(text, start);
    const block = blockAt(prompt, start, end);
    if (block) return add(block);
    for (let inline = nextInline(start, end); inline; inline = nextInline(inline.region.end, end)) {
      if (add(inline) > end) end = nextNewline(text, inline.region.end);
    }
    return end;
  }

  return (offset) => {
    while (scanned <= offset) scanned = scanLine(scanned) + 1;
    const mention = found[lastAtOrBefore(starts, offset)];
    return mention && offset < mention.region.end ? mention : undefined;
  };
}

import type { FoldedText } from '../text/fold';
import type { Span } from '../text/span';
import type { Mention } from './mention';

export type { Mention, MentionKind } from './mention';

/** Gives `undefined` for a request. For a topic only the prompt's structure counts. */
export type Judge = (occurrence: Span, topic: boolean) => Mention | undefined;

export function createJudge(prompt: FoldedText): Judge {
  const blocks = [...prompt.lower.matchAll(/^(```|~~~)[^]*?(?:^\1|(?![^]))/gm)].map(({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
  }));
  return ({ start }) => {
    const region = blocks.find((block) => block.start <= start && start < block.end);
    return region && { kind: 'code', region };
  };
}

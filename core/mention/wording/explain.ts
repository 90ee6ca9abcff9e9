import type { ClauseKind, Mention } from '../mention';
import type { ReasonAt } from './features';
import type { Cue, Sentence } from './sentence';

/** How many of the words that weigh most against a request are looked at for a reason. */
const LIKELY_CUES = 5;

export function mentionOf({ words, spans, first, last }: Sentence, kind: ClauseKind, cue: Cue): Mention {
  return {
    kind,
    region: { start: spans[first]!.start, end: spans[words[last] === '?' ? last : last - 1]!.end },
    cue: { start: spans[cue.index]!.start, end: spans[cue.index + cue.length - 1]!.end },
  };
}

/** Of the words that weigh most against a request, the first that points to a kind of mention is the cue. */
export function explain(sentence: Sentence, weights: readonly number[], reasonAt: ReasonAt): Mention {
  const { words, at, first, last } = sentence;
  const ranked = [...words.keys()]
    .filter(
      (index) => index !== at && index >= first - 2 && index <= last && !'.¶,:•'.includes(words[index]!),
    )
    .sort((a, b) => weights[a]! - weights[b]!);
  const reasons = ranked.slice(0, LIKELY_CUES).flatMap((index) => {
    const [kind, length] = (weights[index]! < 0 && reasonAt(sentence, index)) || [];
    return kind ? [{ kind, index, length: length ?? 1 }] : [];
  });
  const cue = reasons[0] ?? { kind: 'subject', index: ranked[0] ?? at, length: 1 };
  const asks = words[last] === '?' && (cue.kind === 'report' || reasons.length === 0);
  return mentionOf(sentence, asks ? 'question' : cue.kind, cue);
}

import { createJudge } from '../../core/mention/judge';
import { fold } from '../../core/text/fold';

/** Judges the keyword that stands between ⟦ and ⟧. */
export function judgeMarked(marked: string, topic = false) {
  const folded = fold(marked).lower;
  const prompt = fold(marked.replace(/[⟦⟧]/g, ''));
  const mention = createJudge(prompt).read(
    { start: folded.indexOf('⟦'), end: folded.indexOf('⟧') - 1 },
    topic,
  );
  const text = (span) => span && prompt.cased.slice(span.start, span.end);
  return mention && { kind: mention.kind, cue: text(mention.cue), region: text(mention.region) };
}

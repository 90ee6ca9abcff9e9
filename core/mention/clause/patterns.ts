import type { Span } from '../../text/span';
import type { ClauseKind, Mention } from '../mention';

/** For languages written without spaces: a pattern for the clause's text before or after the keyword. */
export type CuePattern = readonly [
  verdict: ClauseKind | 'request',
  side: 'before' | 'after',
  pattern: RegExp,
];

/** The first pattern that matches decides. Its first group, if it has one, is the cue. */
export function readPatterns(
  patterns: readonly CuePattern[],
  text: string,
  name: Span,
  region: Span,
): Mention | 'request' | undefined {
  const lead = text.slice(region.start, name.start);
  const clauseStart = Math.max(lead.lastIndexOf(','), lead.lastIndexOf('、')) + 1;
  const before = lead.slice(clauseStart).trimEnd();
  const after = text.slice(name.end, region.end).trimStart();
  for (const [kind, side, pattern] of patterns) {
    const match = pattern.exec(side === 'before' ? before : after);
    if (!match) continue;
    if (kind === 'request') return kind;
    const words = match[1] ?? match[0];
    const offset = side === 'before' ? region.start + clauseStart : region.end - after.length;
    const start = offset + match.index + match[0].lastIndexOf(words);
    return { kind, region, cue: { start, end: start + words.length } };
  }
  return undefined;
}

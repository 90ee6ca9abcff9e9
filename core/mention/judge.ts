import type { FoldedText } from '../text/fold';
import type { Span } from '../text/span';
import { readClause } from './clause/read';
import type { Mention } from './mention';
import { createStructure } from './structure/structure';

export type { Mention, MentionKind } from './mention';

/** Gives `undefined` for a request. For a topic only the prompt's structure counts. */
export type Judge = (occurrence: Span, topic: boolean) => Mention | undefined;

/** How many clauses are read for one keyword. It keeps a pasted megabyte from holding up the prompt. */
const MAX_READINGS = 100;
/** The end of a prompt is always read: people put their request after what they paste. */
const ALWAYS_READ = 500;

export function createJudge(prompt: FoldedText): Judge {
  const text = prompt.lower;
  const locate = createStructure(prompt);
  const readings = new Map<string, { count: number; last: number }>();

  function isWorthReading({ start, end }: Span): boolean {
    if (text.length - end < ALWAYS_READ) return true;
    const keyword = text.slice(start, end);
    let read = readings.get(keyword);
    if (!read) readings.set(keyword, (read = { count: 0, last: -1 }));
    if (start > read.last && read.count < MAX_READINGS) {
      read.count++;
      read.last = start;
    }
    return start <= read.last;
  }

  return (occurrence, topic) => {
    const { mention, doubtful, name } = locate(occurrence);
    if (topic || (mention && !doubtful)) return mention;
    if (!isWorthReading(occurrence)) return { kind: 'repeated', region: occurrence };
    const reading = readClause(text, name);
    return reading === 'request' ? undefined : (mention ?? reading);
  };
}

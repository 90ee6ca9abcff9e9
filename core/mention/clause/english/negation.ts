import * as en from '../../cues/english';
import { cue, endsSentence, type Cue, type Verdict } from '../sentence';
import { isPadding, type Clause } from './clause';

function isTransparent(word: string | undefined): boolean {
  return (
    en.RUN.has(word) ||
    isPadding(word) ||
    en.PARTICLES.has(word) ||
    en.LINKS.has(word) ||
    en.RUNNING.has(word)
  );
}

/** "stop suggesting it" */
const isStoppedActivity = (words: readonly string[], index: number): boolean =>
  words[index]!.endsWith('ing') && !en.RUN.has(words[index + 1]) && en.STOPPERS.has(words[index - 1]);

/** The number of words in the negation that ends at `index`, or 0. */
function negationAt({ words, at }: Clause, index: number): number {
  const next = words[index + 1];
  // "no, run it" without its comma.
  if (words[index] === 'no')
    return Number(index + 1 === at || !(en.RUN.has(next) || next === 'just' || next === 'i'));
  const negator = en.NEGATORS.endingAt(words, index);
  if (negator) return negator;
  const stopper = en.STOPPERS.endingAt(words, index);
  if (stopper !== 1) return stopper;
  if (en.RELUCTANCE.has(words[index])) return 1;
  // Neither "skip to", "drop into" nor "at the end run" stops anything.
  const hasObject = next !== 'to' && !en.PARTICLES.has(next) && !en.RUN.has(next);
  const isInstrument = en.INSTRUMENTS.has(words[at - 1]) && index < at - 2;
  const isMoved = en.PARTICLES.has(words[at - 1]) && index < at - 1;
  return Number((hasObject || words[index] === 'enough') && !isInstrument && !isMoved);
}

/** "Don't" or "never" at the head of the clause, which reaches over any words. */
function prohibition({ words, head, first, from }: Clause): Cue | undefined {
  // "Do not, under any circumstances, run it."
  const interrupted = from > first && words[from - 1] === ',' && words.indexOf(',', first) < from - 1;
  for (const start of interrupted ? [head, first] : [head]) {
    const length = en.PROHIBITIONS.startingAt(words, start);
    if (!length) continue;
    if (start === head || words[start + length] === ',') return cue('negated', start, length);
  }
  return undefined;
}

function turnedOff({ words, at, head, to }: Clause): Cue | undefined {
  const index = at + 1 + Number(en.WORKFLOWS.has(words[at + 1]) || words[at + 1] === 'back');
  const length = index < to ? en.TURNED_OFF.startingAt(words, index) : 0;
  if (!length) return undefined;
  let verb = at - 1;
  while (verb >= head && isPadding(words[verb])) verb--;
  const stands =
    index + length === to || en.ADVERBS.has(words[index + length]) || words[index + length] === 'for';
  const isOff = verb < head ? length > 1 || (stands && words[index] !== 'out') : en.TURNERS.has(words[verb]);
  return isOff ? cue('negated', index, length) : undefined;
}

/** "docsync? no thanks" */
function declined({ words, at, head }: Clause): Cue | undefined {
  if (head < at || (words[at + 1] !== '?' && words[at + 1] !== ',')) return undefined;
  const length = en.DECLINING.startingAt(words, at + 2);
  // "docsync, no questions" refuses something else.
  const next = words[at + 2 + length] ?? '.';
  const stands =
    endsSentence(next) ||
    next === ',' ||
    next === 'thanks' ||
    (words[at + 1] === '?' && words[at + 2] !== 'no');
  return length && stands ? cue('negated', at + 2, length) : undefined;
}

/** "I said docsync but I meant lint" */
function corrected({ words, at, last }: Clause): Cue | undefined {
  if (words[at - 1] !== 'said' && words[at - 1] !== 'typed') return undefined;
  const index = words.indexOf('meant', at);
  return index >= 0 && index < last - 1 && words[index + 1] !== 'it' ? cue('negated', index) : undefined;
}

/** One negation refuses the keyword; two ask for it: "don't skip it", "never merge without it". */
export function readNegation(clause: Clause): Verdict {
  const { words, at, head } = clause;
  const found: Cue[] = [];
  const after = turnedOff(clause) ?? declined(clause) ?? corrected(clause);
  if (after) found.push(after);
  let index = at - 1;
  while (index >= head) {
    const length = after && words[index] === 'leave' ? 0 : negationAt(clause, index);
    if (length && words[index] !== 'nor') found.push(cue('negated', index - length + 1, length));
    else if (!length && !isTransparent(words[index]) && !isStoppedActivity(words, index)) break;
    index -= length || 1;
  }
  const outer = prohibition(clause);
  if (outer && !found.some((inner) => inner.index >= outer.index && inner.index <= outer.index + 1)) {
    // "don't worry about it run the deploy" starts afresh; "don't let the hook run it" does not.
    const verb = words[outer.index + outer.length];
    const afresh =
      outer.index === head &&
      index >= head + outer.length &&
      en.RUN.has(words[index + 1]) &&
      verb !== 'let' &&
      verb !== 'make';
    if (!afresh) found.push(outer);
  }
  if (found.length === 0) return undefined;
  const isIndispensable = !outer && words[found[0]!.index] === 'without';
  if (isIndispensable && words.slice(head, index + 1).some((word) => en.INABILITIES.has(word)))
    return 'request';
  return found.length % 2 === 0 ? 'request' : found[0];
}

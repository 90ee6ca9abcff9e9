import * as en from '../../cues/english';
import { cue, type Cue } from '../sentence';
import { openingAt, type Clause } from './clause';

/** Whether the words at `head` open a question that wants an answer and not an action. */
function opensQuestion({ words, at, asks, last }: Clause, head: number): boolean {
  const word = words[head];
  const next = words[head + 1];
  if (en.QUESTION_WORDS.has(word)) return next !== 'a';
  if (word === 'when')
    return en.AUXILIARIES.has(next) || en.MODALS.has(next) || next === 'do' || next === 'to';
  if (word === 'do' || word === 'have') return en.SUBJECTS.has(next) || en.LISTENER.has(next);
  // "Should we run it?" is a suggestion, unless it weighs one thing against another.
  if (word === 'should' && next === 'we') {
    const or = words.indexOf('or', head);
    return (
      (or >= 0 && or < last) || words[head + 2] === 'use' || (head + 2 < at && !en.RUN.has(words[head + 2]))
    );
  }
  // Without a subject it is a terse statement: "should run it first".
  if (en.MODALS.has(word))
    return !en.RUN.has(next) && !en.ADVERBS.has(next) && next !== 'be' && (asks || next !== 'love');
  return en.AUXILIARIES.has(word) && (asks || !word!.endsWith('t') || head + 1 === at);
}

/** "About aidlc, how does it work?": the keyword stands alone, and the next clause asks about it. */
function askedAfterwards(clause: Clause): Cue | undefined {
  const { words, at, head, to, last } = clause;
  const isFronted = head < at && en.PREPOSITIONS.has(words[head]);
  if (to > at + 1 || (head < at && !isFronted)) return undefined;
  const next = openingAt(words, to + 1, words.length);
  if (next.invited || next.head >= words.length || !opensQuestion(clause, next.head)) return undefined;
  const pointsBack = words.slice(next.head, next.head + 4).some((word) => word === 'it' || word === 'that');
  return (isFronted && to < last) || pointsBack ? cue('question', next.head) : undefined;
}

export function readQuestion(clause: Clause): Cue | undefined {
  const { words, at, head, invited, first, from, asks } = clause;
  if (head >= at) return askedAfterwards(clause);
  if (!invited && opensQuestion(clause, head)) return cue('question', head);
  // "Is it safe if I run it?": the question covers its subordinate clause.
  if (asks && from > first && en.SUBORDINATORS.has(words[from]) && words[from - 1] !== ',') {
    const main = openingAt(words, first, from);
    if (!main.invited && opensQuestion(clause, main.head)) return cue('question', main.head);
  }
  for (let index = head; index < at; index++) {
    const word = words[index];
    const length = en.INQUIRIES.startingAt(words, index);
    const isEmbedded = en.QUESTION_WORDS.has(word) || (word === 'if' && index > head);
    if (!length && !isEmbedded) continue;
    // "find out why it fails using debug-mode" names the tool; "know what to do run it" starts afresh.
    const before = words[at - 1];
    const isTool =
      (before === 'using' || before === 'via' || (before === 'with' && !length)) && index < at - 3;
    const isFresh = en.RUN.has(before) && index < at - 2 && word === 'know' && words[index - 1] === 'you';
    return isTool || isFresh ? undefined : cue('question', index, length || 1);
  }
  return askedAfterwards(clause);
}

import * as en from '../../cues/english';
import { cue, type Cue, type Verdict } from '../sentence';
import { isPerson, openingAt, type Clause } from './clause';

/** Whether the words at `head` open a question that wants an answer and not an action. */
function opensQuestion({ words, at, asks, last }: Clause, head: number): boolean {
  const word = words[head];
  const next = words[head + 1];
  if (en.QUESTION_WORDS.has(word)) return next !== 'a';
  if (word === 'any') return asks;
  if (word === 'when')
    return en.AUXILIARIES.has(next) || en.MODALS.has(next) || next === 'do' || next === 'to';
  // "do names end up in it?", unlike the orders "do a review?" and "have it check this?".
  if (word === 'do' && asks && head + 3 < at && words[head + 2]!.endsWith('s')) {
    if (!en.OBJECTS.has(next) || en.RUN.has(words[head + 3])) return true;
  }
  if (word === 'do' || word === 'have') return isPerson(next);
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

/** "Is it safe if I run it?", "Which is better, lint or docsync?": an earlier clause asks for this one too. */
function askedBefore(clause: Clause): Cue | undefined {
  const { words, at, first, from, asks } = clause;
  if (!asks || from === first) return undefined;
  const isSubordinate = en.SUBORDINATORS.has(words[from]) && words[from - 1] !== ',';
  if (!isSubordinate && words[at - 1] !== 'or' && words[at + 1] !== 'or') return undefined;
  const { head, invited } = openingAt(words, first, from);
  return !invited && opensQuestion(clause, head) ? cue('question', head) : undefined;
}

/** "explain", "tell me" or a question word inside the clause. */
function askedWithin({ words, at, head }: Clause): Cue | undefined {
  for (let index = head; index < at; index++) {
    const length = en.INQUIRIES.startingAt(words, index);
    if (!length && !en.QUESTION_WORDS.has(words[index]) && (words[index] !== 'if' || index === head))
      continue;
    // "find out why it fails using deep-dive" names the tool.
    const before = words[at - 1];
    const isExplained = words[index + 1] === 'this' || words[index + 1] === 'these';
    const isInstrument = en.INSTRUMENTS.has(before) && (!length || isExplained || before === 'using');
    const isTool = index < at - 3 && (isInstrument || (words[at - 2] === 'by' && en.RUNNING.has(before)));
    return isTool ? undefined : cue('question', index, length || 1);
  }
  return undefined;
}

/** "Can these notes get a review?" */
function asksToReceive({ words, at, head }: Clause): boolean {
  const receives = words[at - 2] === 'get' || words[at - 2] === 'have';
  return receives && words[at - 1] === 'a' && (words[head] === 'can' || words[head] === 'could');
}

export function readQuestion(clause: Clause): Verdict {
  const { words, at, head, invited, last } = clause;
  if (head < at && !invited && opensQuestion(clause, head)) {
    const isPlea = en.PERMISSIONS.startingAt(words, head) > 0 && en.IMMEDIATE.find(words, head, last) >= 0;
    return isPlea || asksToReceive(clause) ? 'request' : cue('question', head);
  }
  const awaits = head < at && (words[head] === 'see' || words[head + 2] === 'know');
  if (awaits && en.FINDINGS.startingAt(words, at + 1)) return 'request';
  if (clause.asks && words[last - 1] === 'right' && !invited) return cue('question', last - 1);
  return askedBefore(clause) ?? askedWithin(clause) ?? askedAfterwards(clause);
}

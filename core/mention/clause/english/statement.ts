import * as en from '../../cues/english';
import * as verbs from '../../cues/english-verbs';
import { cue, type Cue, type Verdict } from '../sentence';
import { isFinite, isPast, type Clause } from './clause';
import { governorOf } from './noun';

/** "later", "next week", "myself". */
export function deferral({ words, first, to, from }: Clause): Cue | undefined {
  const isFronted = from - first <= 3 && words[from - 1] === ',';
  const index = en.LATER.find(words, isFronted ? first : from, to);
  return index < 0 ? undefined : cue('plan', index, en.LATER.startingAt(words, index));
}

/** A clause about a person states a plan, a wish, or else a fact. */
export function readPersonal(clause: Clause, subject: number): Verdict {
  const { words, at, to } = clause;
  const later = deferral(clause);
  if (later) return later;
  const verb = words[subject + 1];
  if (en.WISHES.find(words, subject, to) >= 0 && !en.RAN.has(verb) && verb !== 'wants') return undefined;
  const intention = en.INTENTIONS.find(words, subject, at);
  if (intention >= 0) return cue('plan', intention);
  return en.JOINT_PLANS.startingAt(words, subject)
    ? undefined
    : cue('report', subject, subject + 1 < at ? 2 : 1);
}

/** Where the subject would stand: after "when", "last week" or "next sprint". */
function subjectOf({ words, head, at }: Clause): number {
  if (en.SUBORDINATORS.has(words[head])) return head + 1;
  // "in my last job we had it"
  if (en.PREPOSITIONS.has(words[head])) {
    const person = words.findIndex((word, index) => index > head && (word === 'i' || word === 'we'));
    if (person >= 0 && person < at - 1) return person;
  }
  // The opening has already taken "next" as an adverb.
  const start = words[head - 1] === 'next' ? head - 1 : head;
  const end = start + (en.PAST_TIMES.startingAt(words, start) || en.LATER.startingAt(words, start));
  return end > head && en.SUBJECTS.has(words[end]) ? end : head;
}

/** "Sam built it", "Dana will handle it", "marketing relies on it": someone else does something to it. */
function readThirdParty(clause: Clause, subject: number): Cue | undefined {
  const { words, at } = clause;
  const opener = words[subject];
  if (
    [en.RUN, en.EDITING, en.HANDLING, en.LISTENER, en.SOLVING, verbs.ACTIONS].some((list) => list.has(opener))
  )
    return undefined;
  let verb = governorOf(clause);
  if (en.PREPOSITIONS.has(words[verb])) verb--;
  if (verb <= subject || en.OBJECTS.has(words[at + 1])) return undefined;
  if (words[verb - 1] === 'will' && verb - 1 > subject) return cue('plan', verb - 1);
  const word = words[verb];
  const acts =
    (isPast(word) && words[at - 1] === 'the') ||
    verbs.THIRD_PERSON.has(word) ||
    verbs.IRREGULAR_PAST.has(word) ||
    en.SAYING.has(word);
  return acts ? cue('report', verb) : undefined;
}

/** A clause that has its own subject and verb before the keyword: "we talked about it". */
export function readStatement(clause: Clause): Verdict {
  const { words, at, invited, to } = clause;
  const subject = subjectOf(clause);
  if (invited || subject >= at) return undefined;
  const before = words[at - 1];
  const isNoun = en.PREPOSITIONS.has(before) || en.DETERMINERS.has(before) || before === 'using';
  // With an object of its own, or after a whole clause, the keyword is an order that lacks only its comma.
  const hasObject = at + 1 < to && en.OBJECTS.has(words[at + 1]) && !en.PAST_TIMES.startingAt(words, at + 1);
  if (en.SUBJECTS.has(words[subject])) {
    const isWhole =
      subject < at - 2 ||
      (subject === at - 2 && en.SUBORDINATORS.has(words[subject - 1]) && !isFinite(before));
    const isOrder = isWhole && (before === 'this' || before === 'it' || (hasObject && !isNoun));
    return isOrder ? undefined : readPersonal(clause, subject);
  }
  if (en.WISHES.find(words, subject, to) >= 0) return undefined;
  const hasSubject = en.DETERMINERS.has(words[subject]) || en.IMPERSONAL.has(words[subject]);
  for (let index = subject; index < Math.min(at, subject + (hasSubject ? 6 : 3)); index++) {
    const word = words[index];
    if (en.SAYING.has(word)) return cue('cited', index);
    if (!hasSubject && [en.RUN, en.EDITING, en.HANDLING, en.OBJECTS].some((list) => list.has(word))) break;
    if (word === 'will' && isNoun && !en.LISTENER.has(words[index - 1])) return cue('plan', index);
    const tells = isPast(word) ? hasSubject || index === subject : isFinite(word) && !en.MODALS.has(word);
    const isComplement =
      (hasSubject || en.OPINIONS.has(word)) && !hasObject && index === at - 1 && !isPast(word);
    if (tells && (isNoun || isComplement)) return cue('report', index);
  }
  return readThirdParty(clause, subject);
}

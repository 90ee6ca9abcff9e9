import * as en from '../../cues/english';
import * as verbs from '../../cues/english-verbs';
import { cue, type Cue } from '../sentence';
import { isFunctionWord, isPadding, type Clause } from './clause';

/** The word that governs the keyword's noun phrase, or one before the clause's head. */
export function governorOf({ words, at, head }: Clause): number {
  let index = at - 1;
  if (words[index] === 'and' || words[index] === 'or') index -= 2;
  while (index >= head && isPadding(words[index])) index--;
  return index;
}

const handles = (word: string | undefined): boolean => en.EDITING.has(word) || en.HANDLING.has(word);

/** "the deploy script", "aidlc's docs": the keyword only says which thing is meant. */
export function artefactAfter({ words, at, to }: Clause): Cue | undefined {
  if (words[at + 1] === 's' && at + 2 < to) return cue('subject', at + 2);
  for (let index = at + 1; index < Math.min(to, at + 3); index++) {
    const word = words[index]!;
    if (en.ARTEFACTS.has(word)) return cue('subject', index);
    if (isFunctionWord(word) || ((en.RUN.has(word) || handles(word)) && !en.WORKFLOWS.has(word))) break;
  }
  return undefined;
}

/** "for a construction company": between an article and a noun that is not the workflow. */
function nounAfter({ words, at, to }: Clause): Cue | undefined {
  if (at + 1 >= to || !(en.DETERMINERS.has(words[at - 1]) || en.DETERMINERS.has(words[at - 2])))
    return undefined;
  const next = words[at + 1]!;
  const isAdverb = next.endsWith('ly') || en.TIMES.has(next);
  return isFunctionWord(next) ||
    isAdverb ||
    en.PARTICLES.has(next) ||
    en.WORKFLOWS.has(next) ||
    next.endsWith('ing')
    ? undefined
    : cue('subject', at + 1);
}

/** "draw a logo for it", "add a retry to it": the order has another object, which belongs to the keyword. */
function otherObject({ words, at, name, head }: Clause, preposition: number): Cue | undefined {
  const word = words[preposition];
  const object = words[preposition - 1];
  if (!verbs.MAKING.has(words[head]) || preposition < head + 2 || isFunctionWord(object)) return undefined;
  // "in tdd mode" and "in a review" say how to work.
  const isManner =
    en.WORKFLOWS.has(words[at + 1]) || words[at - 1] === 'a' || (word === 'in' && name.endsWith('mode'));
  if (isManner || en.WISHES.has(object) || en.PARTICLES.has(object)) return undefined;
  const isOwner =
    word === 'for' || word === 'to' || word === 'inside' || (word === 'in' && words[head + 1] !== 'this');
  return isOwner && !(word === 'to' && en.OBJECTS.has(words[at + 1]))
    ? cue('subject', preposition - 1, 2)
    : undefined;
}

function readPreposition(clause: Clause, index: number): Cue | undefined {
  const { words, head } = clause;
  const word = words[index];
  const before = index > head ? words[index - 1] : undefined;
  const isInstrument = en.INSTRUMENTS.has(word);
  // "a problem with it", but "fix this problem with it".
  const isConcern = isInstrument ? word === 'with' && !en.SOLVING.has(words[head]) : word !== 'on';
  if (isConcern && en.CONCERNS.has(before) && !en.RUN.has(words[head])) return cue('subject', index - 1, 2);
  if (isInstrument) return undefined;
  // "another round of" and "start from" are still about running it.
  const isRun = en.WORKFLOWS.has(before) || en.RUN.has(before) || en.PARTICLES.has(before);
  if (en.TOPIC_PREPOSITIONS.has(word) && !isRun) return cue('subject', index);
  if (en.SEARCHING.has(words[head])) return cue('subject', head);
  if (verbs.SUBMITTING.has(words[head])) return artefactAfter(clause);
  if ((word === 'for' || word === 'on') && en.ARTEFACTS.has(before)) return cue('subject', index - 1, 2);
  return (
    artefactAfter(clause) ??
    otherObject(clause, index) ??
    (word === 'to' || word === 'into' ? undefined : nounAfter(clause))
  );
}

/** "add it to the glossary" */
export function destinationAfter({ words, at, to }: Clause): Cue | undefined {
  if (words[at + 1] !== 'to' && words[at + 1] !== 'in' && words[at + 1] !== 'as') return undefined;
  const index = en.ARTEFACTS.find(words, at + 2, Math.min(to, at + 6));
  return index < 0 ? undefined : cue('subject', index);
}

/** After any verb, the keyword may only say which things are meant: "archive the old release tarballs". */
function readCompound(clause: Clause, verb: number): Cue | undefined {
  const { words, at } = clause;
  const artefact = en.DETERMINERS.has(words[at - 1]) ? artefactAfter(clause) : undefined;
  const next = words[at + 1] ?? '';
  const isPlural = words[verb + 1] === 'the' && next.endsWith('s') && !en.WORKFLOWS.has(next.slice(0, -1));
  const isWanted = en.WISHES.has(words[verb]) || verbs.SUBMITTING.has(words[verb]);
  return artefact ?? (isPlural && !isWanted ? nounAfter(clause) : undefined);
}

/** Reads a keyword that is used as a noun, for signs that it is a thing being handled or discussed. */
export function readNoun(clause: Clause): Cue | undefined {
  const { words, at, head } = clause;
  if (en.COMPARISONS.has(words[at + 1])) return cue('question', at + 1);
  if (head >= at) return undefined;
  const before = words[at - 1];
  const isNamed =
    en.NAMING.has(before) && at - 1 > head && !en.OBJECTS.has(words[at + 1]) && words[at - 2] !== 'this';
  if (isNamed || en.POSSESSIVES.has(before)) return cue('subject', at - 1);
  // "tools like it"
  if (
    before === 'like' &&
    at - 2 > head &&
    words[at - 2]!.endsWith('s') &&
    !isFunctionWord(words[at - 2]) &&
    !en.RUN.has(words[head])
  )
    return cue('subject', at - 2, 2);
  const index = governorOf(clause);
  if (index < head) return artefactAfter(clause);
  const word = words[index];
  if (en.PREPOSITIONS.has(word) || en.TOPIC_PREPOSITIONS.has(word) || en.INSTRUMENTS.has(word)) {
    return readPreposition(clause, index);
  }
  if (words[index - 1] === 'having') return cue('report', index - 1, 2);
  if (verbs.PRESENTING.has(word) && index > head) return cue('subject', index);
  const handling = en.HANDLING.endingAt(words, index);
  if (handling) return cue('subject', index - handling + 1, handling);
  if (word === 'make' && en.CHANGES.has(words[at + 1])) return cue('subject', at + 1);
  if (!handles(words[head])) return readCompound(clause, index);
  return (
    nounAfter(clause) ?? artefactAfter(clause) ?? (index === head ? destinationAfter(clause) : undefined)
  );
}

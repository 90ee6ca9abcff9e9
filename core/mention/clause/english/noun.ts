import * as en from '../../cues/english';
import { cue, type Cue } from '../sentence';
import { isFinite, isPadding, type Clause } from './clause';

/** The word that governs the keyword's noun phrase, or one before the clause's head. */
export function governorOf({ words, at, head }: Clause): number {
  let index = at - 1;
  if (words[index] === 'and' || words[index] === 'or') index -= 2;
  while (index >= head && isPadding(words[index])) index--;
  return index;
}

/** "the deploy script", "aidlc's docs": the keyword only says which thing is meant. */
export function artefactAfter({ words, at, to }: Clause): Cue | undefined {
  for (let index = at + 1; index < Math.min(to, at + 3); index++) {
    const word = words[index];
    if (en.ARTEFACTS.has(word) || word === 's')
      return cue('subject', word === 's' && index + 1 < to ? index + 1 : index);
    if (isPadding(word) || en.PREPOSITIONS.has(word) || en.OBJECTS.has(word) || word === 'and') break;
    if (en.RUN.has(word) || en.EDITING.has(word) || en.HANDLING.has(word)) if (!en.WORKFLOWS.has(word)) break;
  }
  return undefined;
}

/** "for a construction company": between an article and a noun that is not the workflow. */
function modifiesNoun({ words, at, to }: Clause): boolean {
  const next = words[at + 1];
  if (at + 1 >= to || !(en.DETERMINERS.has(words[at - 1]) || en.DETERMINERS.has(words[at - 2]))) return false;
  const isFunctionWord =
    isPadding(next) || en.PREPOSITIONS.has(next) || en.SUBJECTS.has(next) || isFinite(next);
  return (
    !isFunctionWord &&
    !en.WORKFLOWS.has(next) &&
    !en.LISTENER.has(next) &&
    !next!.endsWith('ing') &&
    next !== 'and'
  );
}

function readPreposition(clause: Clause, index: number): Cue | undefined {
  const { words, head } = clause;
  const word = words[index];
  const before = index > head ? words[index - 1] : undefined;
  if (en.CONCERNS.has(before) && word !== 'on' && (word !== 'with' || !en.HANDLING.has(words[head]))) {
    if (word !== 'using' && word !== 'via' && word !== 'through') return cue('subject', index - 1, 2);
  }
  if (en.INSTRUMENTS.has(word)) return words[head] === 'replace' ? cue('subject', head) : undefined;
  // "another round of", "start from" and "the job of" are still the workflow.
  const namesRun =
    en.WORKFLOWS.has(before) ||
    en.RUN.has(before) ||
    before === 'up' ||
    before === 'rest' ||
    before === 'need' ||
    before === 'bit';
  if (en.TOPIC_PREPOSITIONS.has(word) && !namesRun) return cue('subject', index);
  if (words[head] === 'rename' || words[head] === 'grep' || words[head] === 'search')
    return cue('subject', head);
  const isAttribute =
    word === 'for' ||
    word === 'on' ||
    (word === 'in' &&
      en.HANDLING.has(words[head]) &&
      !en.WORKFLOWS.has(words[clause.at + 1]) &&
      en.DETERMINERS.has(words[clause.at - 1]));
  if (isAttribute && en.ARTEFACTS.has(before)) return cue('subject', index - 1, 2);
  return (
    artefactAfter(clause) ??
    (word !== 'to' && word !== 'into' && modifiesNoun(clause) ? cue('subject', clause.at + 1) : undefined)
  );
}

/** Reads a keyword that is used as a noun, for signs that it is a thing being handled or discussed. */
export function readNoun(clause: Clause): Cue | undefined {
  const { words, at, head, to } = clause;
  if (en.COMPARISONS.has(words[at + 1])) return cue('question', at + 1);
  if (head >= at) return undefined;
  const before = words[at - 1];
  if (en.POSSESSIVES.has(before)) return cue('subject', at - 1);
  const isNamed = at - 1 > head && !en.OBJECTS.has(words[at + 1]) && words[at - 2] !== 'this';
  if (en.NAMING.has(before) && isNamed) return cue('subject', at - 1);
  const index = governorOf(clause);
  if (index < head) return artefactAfter(clause);
  const word = words[index];
  if (en.PREPOSITIONS.has(word) || en.TOPIC_PREPOSITIONS.has(word) || word === 'using')
    return readPreposition(clause, index);
  if (en.HANDLING.has(word) || (word === 'up' && words[index - 1] === 'speed')) return cue('subject', index);
  const isEdited = en.EDITING.has(words[head]) || en.HANDLING.has(words[head]);
  if (isEdited && modifiesNoun(clause)) return cue('subject', at + 1);
  // "add it to the glossary"
  if (en.EDITING.has(word) && (words[at + 1] === 'to' || words[at + 1] === 'in' || words[at + 1] === 'as')) {
    const place = en.ARTEFACTS.find(words, at + 2, Math.min(to, at + 6));
    if (place >= 0) return cue('subject', place);
  }
  return isEdited || en.DETERMINERS.has(before) ? artefactAfter(clause) : undefined;
}

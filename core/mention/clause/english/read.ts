import * as en from '../../cues/english';
import { cue, endsSentence, type Cue, type Sentence, type Verdict } from '../sentence';
import { clauseOf, isFinite, isPast, openingAt, type Clause } from './clause';
import { readNegation } from './negation';
import { artefactAfter, governorOf, readNoun } from './noun';
import { readPredicate } from './predicate';
import { readQuestion } from './question';
import { readRunVerb, readStatement, runVerbOf } from './verb';

/** "She wrote: run it", "Translate this: run it". */
function readCitation({ words, at, first }: Clause): Cue | undefined {
  const colon = words.lastIndexOf(':', at);
  if (colon <= first) return undefined;
  const { head, invited } = openingAt(words, first, colon);
  if (en.TEXT_VERBS.has(words[head])) return cue('cited', head);
  const word = words[colon - 1];
  const isOwn = words[colon - 2] === 'i' || words[colon - 2] === 'bottom' || (invited && head >= colon);
  if (!isOwn && (en.SAYING.has(word) || en.TEXT_NOUNS.has(word))) return cue('cited', colon - 1);
  // "Do not use these: ..."
  const lists = word === 'these' || word === 'following' || en.RUN.has(word) || head === colon - 1;
  const negator = words[head] === 'do' ? head + 1 : head;
  const refuses =
    en.STOPPERS.has(words[head]) || (en.NEGATORS.has(words[negator]) && words[negator] !== 'no');
  return lists && refuses && colon === at - 1 ? cue('negated', head, negator - head + 1) : undefined;
}

/** A clause that has its own subject and verb before the keyword: "we talked about it". */
function readDeclarative(clause: Clause): Verdict {
  const { words, at, head, invited, to } = clause;
  // An object after the keyword makes it a verb, and so an order that lacks only its comma.
  const isVerb = at + 1 < to && en.OBJECTS.has(words[at + 1]) && !en.PAST_TIMES.startingAt(words, at + 1);
  const subject = head + Number(en.SUBORDINATORS.has(words[head]));
  if (subject >= at) return undefined;
  if (en.SUBJECTS.has(words[subject])) {
    const isOrder =
      isVerb && subject < at - 2 && !en.PREPOSITIONS.has(words[at - 1]) && !en.DETERMINERS.has(words[at - 1]);
    return invited || isOrder ? undefined : readStatement(clause, subject);
  }
  if (invited) return undefined;
  const isGoverned =
    en.PREPOSITIONS.has(words[at - 1]) || en.DETERMINERS.has(words[at - 1]) || words[at - 1] === 'using';
  const hasSubject = en.DETERMINERS.has(words[subject]) || en.IMPERSONAL.has(words[subject]);
  if (en.WISHES.find(words, subject, to) >= 0) return undefined;
  for (let index = subject; index < Math.min(at, subject + (hasSubject ? 6 : 3)); index++) {
    const word = words[index];
    if (en.SAYING.has(word) && word !== 'say') return cue('cited', index);
    if (
      !hasSubject &&
      (en.RUN.has(word) || en.EDITING.has(word) || en.HANDLING.has(word) || en.OBJECTS.has(word))
    )
      break;
    const tells =
      (isFinite(word) && !en.MODALS.has(word)) || (isPast(word) && (hasSubject || index === subject));
    if (tells && (isGoverned || (hasSubject && !isVerb && index === at - 1 && !isPast(word))))
      return cue('report', index);
  }
  return undefined;
}

function readRole(clause: Clause): Verdict {
  const { words, at, head, from, to, first, last, invited } = clause;
  const verb = runVerbOf(clause);
  if (verb >= 0) {
    const artefact = en.LIGHT_VERBS.has(words[verb]) ? artefactAfter(clause) : undefined;
    const verdict = artefact ?? readRunVerb(clause, verb);
    if (verdict || words[verb] !== 'using') return verdict;
  }
  const governor = governorOf(clause);
  const word = words[governor];
  const leads = governor < head || (governor === head && en.SUBORDINATORS.has(word));
  const isClausal = word === 'like' || word === 'that' || word === 'think' || words[at - 1] === 'that';
  const mayBeSubject =
    leads ||
    isClausal ||
    (governor <= head + 1 &&
      !en.PREPOSITIONS.has(word) &&
      !invited &&
      !en.EDITING.has(words[head]) &&
      !en.RUN.has(words[head]));
  // After "please" or "could you" the keyword is a verb, whatever follows it.
  const isOrder =
    head === at &&
    from < at &&
    (words[at - 1] === 'please' ||
      en.LISTENER.has(words[at - 1]) ||
      words[at - 1] === 'to' ||
      words[at - 1] === "let's");
  const predicate = mayBeSubject && !isOrder ? readPredicate(clause) : undefined;
  if (predicate) return words[from] === 'make' ? 'request' : predicate;
  // "after deploy, clear the cache" takes the keyword as a time.
  if (governor === head && leads && word !== 'if' && word !== 'when' && word !== 'once')
    return cue('subject', head);
  const found = readNoun(clause) ?? readDeclarative(clause);
  if (found) return found;
  const isAlone = from === first && to === last;
  const past = isAlone && head < at && isPast(words[head]) ? en.PAST_TIMES.find(words, from, to) : -1;
  return past < 0 ? undefined : cue('report', past);
}

/** "It crashed. Run it again": a later clause asks for what this one only mentions. */
function isAskedForLater({ words, at }: Clause): boolean {
  for (let index = at + 1; index < words.length; index++) {
    const word = words[index];
    if (!endsSentence(word) && !en.CLAUSE_BREAKS.has(word) && word !== 'and') continue;
    const { head } = openingAt(words, index + 1, words.length);
    const length = en.RUN_IT.startingAt(words, head);
    if (!length) continue;
    const next = words[head + length];
    const hasOtherObject =
      length === 1 && next !== undefined && next !== 'it' && !endsSentence(next) && !en.ADVERBS.has(next);
    return !hasOtherObject && en.BY_HAND.find(words, head + length, head + length + 3) < 0;
  }
  return false;
}

export function readEnglish(sentence: Sentence): Verdict {
  const clause = clauseOf(sentence);
  const citation = readCitation(clause);
  if (citation) return citation;
  const verdict = readQuestion(clause) ?? readNegation(clause) ?? readRole(clause);
  if (typeof verdict !== 'object') return verdict;
  const isFinal =
    verdict.kind === 'negated' && (clause.to === clause.at + 1 || clause.words[clause.at + 1] === 'and');
  return !isFinal && isAskedForLater(clause) ? 'request' : verdict;
}

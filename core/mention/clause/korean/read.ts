import * as ko from '../../cues/korean';
import { cue, endsSentence, type Cue, type Sentence, type Verdict } from '../sentence';
import { runVerbAt } from './conjugation';
import { nounPhraseOf } from './noun';
import { closesClause, readPredicate } from './predicate';

/** "왜", "어떻게" and the like before the keyword, in its own clause. */
function inquiryBefore({ words, first, at, last }: Sentence): Cue | undefined {
  for (let index = at - 1; index >= first; index--) {
    const word = words[index]!;
    if (word.endsWith('지') || closesClause(word)) break;
    if (ko.LEADING_INQUIRIES.has(word) && !ko.ASKING_ENDINGS.suffixOf(words[last - 1]))
      return cue('question', index);
  }
  return undefined;
}

function readRole(sentence: Sentence): Verdict {
  const { words, last } = sentence;
  const phrase = nounPhraseOf(sentence);
  const { particle, next } = phrase;
  if (next < last && ko.ABOUT.prefixOf(words[next])) return cue('subject', next);
  const verdict = readPredicate(sentence, phrase);
  if (typeof verdict === 'object') return verdict;
  const inquiry = inquiryBefore(sentence);
  if (inquiry) return inquiry;
  if (particle === '의') return verdict ?? cue('subject', Math.min(next, last - 1));
  if (!ko.SUBJECT_PARTICLES.has(particle)) return verdict;
  return ko.WANTED.test(words.slice(next, last).join('')) ? 'request' : cue('report', last - 1);
}

/** After a mention, "다시 돌려줘" with no other object still asks for the keyword. */
function isAskedForLater(sentence: Sentence, from: number): boolean {
  const { words } = sentence;
  let opensClause = false;
  for (let index = from; index < words.length; index++) {
    const word = words[index]!;
    if (ko.ADVERBS.has(word)) continue;
    const verb = opensClause ? runVerbAt(sentence, index, ko.ADVERBS.has(words[index - 1])) : undefined;
    if (verb)
      return (
        verb.form === 'request' &&
        !ko.WRITING.prefixOf(word) &&
        !ko.NOT.has(words[index - 1]) &&
        !ko.PLAINLY.has(words[index - 1])
      );
    opensClause = endsSentence(word) || closesClause(word);
  }
  return false;
}

export function readKorean(sentence: Sentence): Verdict {
  const verdict = readRole(sentence);
  if (typeof verdict !== 'object') return verdict;
  const isRefusal = verdict.kind === 'negated' && !ko.NOT.has(sentence.words[verdict.index]);
  const cueEnd = Math.max(sentence.at, verdict.index + verdict.length - 1);
  return !isRefusal && isAskedForLater(sentence, cueEnd) ? 'request' : verdict;
}

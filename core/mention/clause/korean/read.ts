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

/** "docsync는 서버 비면 내가 돌릴게": a topic reaches past a condition, to what the speaker will do. */
function ownPlan(sentence: Sentence, from: number): Cue | undefined {
  const { words, last } = sentence;
  const later = ko.LATER.find(words, from, last);
  if (later < 0) return undefined;
  // After the keyword's own verb, the speaker tells of another step.
  for (let index = from; index < later; index++)
    if (runVerbAt(sentence, index, true) || ko.FAVOUR.test(words[index]!)) return undefined;
  const promises =
    ko.PROMISING_ENDINGS.suffixOf(words[last - 1]) > 0 || ko.PROMISING.find(words, later, last) >= 0;
  return promises ? cue('plan', later) : undefined;
}

/** 은 and 는 set the keyword against something else, often to leave it out. */
function readTopic(sentence: Sentence, next: number): Cue | undefined {
  const text = sentence.words.slice(next, Math.min(sentence.last, next + 2)).join('');
  if (ko.SET_ASIDE.prefixOf(text)) return cue('negated', next);
  return ko.PUT_OFF.prefixOf(text) ? cue('plan', next) : ownPlan(sentence, next);
}

function readRole(sentence: Sentence): Verdict {
  const { words, last } = sentence;
  const phrase = nounPhraseOf(sentence);
  const { particle, next } = phrase;
  if (next < last && (ko.ABOUT.prefixOf(words[next]) || words[next] === '용')) return cue('subject', next);
  const verdict = readPredicate(sentence, phrase);
  if (typeof verdict === 'object') return verdict;
  const isTopic = particle === '은' || particle === '는';
  const sign = inquiryBefore(sentence) ?? (isTopic ? readTopic(sentence, next) : undefined);
  if (sign) return sign;
  if (particle === '의' || particle === '에서') return verdict ?? cue('subject', Math.min(next, last - 1));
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

import { isJamo } from '../../characters';
import * as ko from '../../cues/korean';
import { cue, type Sentence, type Verdict } from '../sentence';
import { isPast, type RunVerb } from './conjugation';
import { isSubject } from './noun';

/** Whether the verb at `end` has a subject or a degree of its own, as no order has. */
function hasSubject({ words, at }: Sentence, end: number): boolean {
  for (let index = end - 1; index > at; index--) {
    const word = words[index]!;
    if (isSubject(word) || ko.DEGREES.has(word)) return true;
    if (ko.EMBEDDING_ENDINGS.suffixOf(word)) break;
  }
  return false;
}

/** Whether the sentence that ends at `end` is in the declarative mood. */
function isStatement(sentence: Sentence, end: number, isTool: boolean): boolean {
  const { words, at } = sentence;
  const word = words[end]!;
  if (ko.WANTED.test(word) || ko.ANNOUNCING.suffixOf(word) || ko.SCOPES.prefixOf(words[at + 1])) return false;
  if (ko.ARTEFACTS.has(word) || ko.ADVERBS.has(word)) return false;
  if (ko.DECLARATIVE_ENDINGS.suffixOf(word) || (end > at + 1 && isClipped(word)))
    return (!isTool && !ko.PERFORMING.suffixOf(word)) || hasSubject(sentence, end);
  return ko.INFORMAL_ENDINGS.suffixOf(word) > 0 && hasSubject(sentence, end);
}

const isClipped = (word: string): boolean =>
  word.length > 1 && ko.CLIPPED_ENDINGS.has(word.at(-1)) && !ko.LATER.has(word);

/** Reads how the sentence ends, for a keyword whose own verb leaves the matter open. */
export function readEnding(sentence: Sentence, isTool: boolean): Verdict {
  const { words, at, first, last, asks } = sentence;
  let index = last - 1;
  // Laughter and tears are no ending.
  while (index > at && (isJamo(words[index]!.charCodeAt(0)) || words[index] === ',')) index--;
  const word = words[index]!;
  if (index === at || ko.ASKING_ENDINGS.suffixOf(word) || ko.GO.prefixOf(word)) return undefined;
  const lastWords = words.slice(Math.max(at + 1, index - 2), index + 1);
  if (
    ko.FAVOUR.test(lastWords.join(' ')) ||
    (words[index - 1] === '수' && (isTool || word.startsWith('있을')))
  )
    return undefined;
  if (isPast(word) && !word.includes('으면')) return cue(asks ? 'question' : 'report', index);
  if (asks && isTool && ko.PROPOSING_ENDINGS.suffixOf(word)) return undefined;
  if ((asks && !ko.PARTICLES.suffixOf(word.replace('요', ''))) || ko.QUESTION_ENDINGS.suffixOf(word)) {
    return cue('question', index);
  }
  if (ko.NOT.has(words[index - 1])) return cue('report', index - 1, 2);
  const habit = ko.HABITS.find(words, first, at);
  if (habit >= 0 && (word.endsWith('요') || word.endsWith('다'))) return cue('report', habit);
  const isAdvice = lastWords.some((each) => ko.ADVISING.prefixOf(each));
  const tells = ko.TELLING_ENDINGS.suffixOf(word) > 0 || isStatement(sentence, index, isTool);
  return tells && !isAdvice ? cue('report', index) : undefined;
}

/** "없이 머지하지 마": the clause from `from` forbids going without the keyword. */
export function isForbiddenWithout({ words, last }: Sentence, from: number): boolean {
  return (
    last - from <= 4 &&
    ko.PROHIBITIONS.test(words.slice(from, last).join('')) &&
    !words.slice(from, last).some((word) => word === ',' || word.endsWith('고'))
  );
}

function readDeferral({ words, first }: Sentence, verb: number): Verdict {
  const later = ko.LATER.find(words, first, verb);
  return later < 0 ? 'request' : cue('plan', later);
}

/** Reads the verb of running at `index` by its form. */
export function readRunVerb(sentence: Sentence, index: number, { form, length }: RunVerb): Verdict {
  const { words, asks, last } = sentence;
  const text = words.slice(index, Math.min(last, index + length + 2)).join('');
  if (ko.NOT.has(words[index - 1])) {
    // 안 돌리면 안 돼, 안 돌릴래?
    const isUrged =
      text.includes('면') ||
      isForbiddenWithout(sentence, index + 1) ||
      (asks && form === 'request' && !ko.ADVICE.test(text));
    return isUrged ? 'request' : cue('negated', index - 1, 2);
  }
  switch (form) {
    case 'joined':
      if (ko.POSTPONING.prefixOf(words[index - 1])) return cue('plan', index - 1);
      return words.slice(index, last).includes(',') ? 'request' : (readEnding(sentence, true) ?? 'request');
    case 'intended':
      return readDeferral(sentence, index);
    case 'request':
      if (ko.RECEIVED.test(text)) return cue('report', index, length);
      return asks && ko.ADVICE.test(text) && !ko.FAVOUR.test(text) ? cue('question', index, length) : form;
    case 'report':
      return cue(asks ? 'question' : form, index, length);
    default:
      return cue(form, index, length);
  }
}

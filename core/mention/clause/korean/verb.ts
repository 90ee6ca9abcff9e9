import * as ko from '../../cues/korean';
import { cue, type Sentence, type Verdict } from '../sentence';

const FIRST_SYLLABLE = 0xac00;
const FINAL_COUNT = 28;
/** The final consonants that are verb endings, by their number within a syllable. */
const FINALS: Readonly<Record<number, string>> = { 0: '', 4: 'ㄴ', 8: 'ㄹ', 16: 'ㅁ', 17: 'ㅂ', 20: 'ㅆ' };

function finalOf(code: number): number {
  return code >= FIRST_SYLLABLE && code <= 0xd7a3 ? (code - FIRST_SYLLABLE) % FINAL_COUNT : -1;
}

/** Whether a word is in the past tense, and is neither a wish (했으면) nor the description of a noun (했던). */
export function isPast(word: string): boolean {
  for (let index = 0; index < word.length; index++) {
    if (FINALS[finalOf(word.charCodeAt(index))] !== 'ㅆ' || word[index] === '있' || word[index] === '겠')
      continue;
    return word[index + 1] !== '던' || word[index + 2] === '데';
  }
  return false;
}

/** What follows a stem of the list at the start of `text`: 돌렸는데 gives ㅆ는데. */
function afterStem(stems: typeof ko.RUN_STEMS, text: string): string | undefined {
  for (let length = Math.min(3, text.length); length > 0; length--) {
    const code = text.charCodeAt(length - 1);
    const final = finalOf(code);
    const ending = FINALS[final];
    if (ending !== undefined && stems.has(text.slice(0, length - 1) + String.fromCharCode(code - final))) {
      return ending + text.slice(length);
    }
  }
  return undefined;
}

type Form = (typeof ko.VERB_ENDINGS)[number][0];

function formOf(ending: string): { form?: Form; length: number } {
  let found: { form?: Form; length: number } = { length: 0 };
  for (const [form, endings] of ko.VERB_ENDINGS) {
    const length = endings.prefixOf(ending);
    if (length > found.length) found = { form, length };
  }
  return found;
}

/** A verb that runs the keyword. */
export interface RunVerb {
  /** It means running by itself, unlike a bare 하다. */
  readonly strong: boolean;
  readonly form: Form;
  /** The number of words that it takes, with its auxiliaries. */
  readonly length: number;
}

/** Parses the word at `index` as a verb of running. A bare 하다 is one only where `light` allows. */
export function runVerbAt({ words, last }: Sentence, index: number, light: boolean): RunVerb | undefined {
  const word = words[index]!;
  const noun = ko.RUN_NOUNS.prefixOf(word);
  const strong = noun > 0 || afterStem(ko.RUN_STEMS, word) !== undefined;
  if (!strong && !(light && afterStem(ko.LIGHT_STEMS, word) !== undefined)) return undefined;
  const phrase = words.slice(index, Math.min(index + 5, index < last ? last : words.length));
  const text = phrase.join('');
  let ending = noun ? text.slice(noun) : afterStem(strong ? ko.RUN_STEMS : ko.LIGHT_STEMS, text)!;
  if (noun) {
    if (ko.PARTICLES.has(word.slice(noun)) && !word.endsWith('하고')) ending = text.slice(word.length);
    else if (word.length > noun && word[noun] === '자') return undefined;
    if (ending[0] === '좀') ending = ending.slice(1);
    ending = afterStem(ko.LIGHT_STEMS, ending) ?? ending;
  }
  const passive =
    ending.startsWith('되') || ending.startsWith('지') ? undefined : afterStem(ko.PASSIVE_STEMS, ending);
  if (passive?.startsWith('ㄴ마') || passive?.startsWith('ㄴ말')) ending = passive;
  else if (
    passive !== undefined ||
    (noun > 0 && word[noun] === '되') ||
    (/^지[는고네더면]/.test(ending) && !formOf(ending).form)
  ) {
    const isWanted = ending.startsWith('되게') || ending.startsWith('되도록');
    return { strong, form: isWanted ? 'request' : 'report', length: 1 };
  }
  const isWhole =
    text.length - ending.length >= word.length && finalOf(word.charCodeAt(word.length - 1)) <= 0;
  ending = afterStem(ko.AUXILIARY_STEMS, ending) ?? (ending[0] === '놓' ? ending.slice(1) : ending);
  const { form, length } = formOf(ending);
  // Without a known ending, 키워드 and 해시 are nouns that only begin like a verb.
  if (
    !form &&
    !isWhole &&
    ending !== '' &&
    !(noun > 0 && (word.length === noun || ko.PARTICLES.has(word.slice(noun))))
  )
    return undefined;
  if (
    !noun &&
    form === 'report' &&
    length === 1 &&
    /^[ㄴㄹㅁ]/.test(ending) &&
    word.length > 1 &&
    !word.startsWith('돌')
  )
    return undefined;
  let rest = text.length - ending.length + length;
  let count = 0;
  while (count < phrase.length && rest > 0) rest -= phrase[count++]!.length;
  // After a complete verb, the next word's first syllable is no ending: 돌려 자세히.
  const isStray =
    isWhole &&
    count > 1 &&
    length === 1 &&
    phrase[1]!.length > 1 &&
    !/^[주줘줄봤본중]/.test(phrase[1]!) &&
    !/^[ㄴㄹㅁㅆ]/.test(ending);
  return isStray || !form
    ? { strong, form: 'request', length: 1 }
    : { strong, form, length: Math.max(count, 1) };
}

/** Reads how the sentence ends, for a keyword whose own verb leaves the matter open. */
export function readEnding({ words, at, last, asks }: Sentence): Verdict {
  let index = last - 1;
  // Laughter, tears and a trailing 좀 are no ending.
  while (
    index > at &&
    ((words[index]!.charCodeAt(0) < FIRST_SYLLABLE && words[index]!.charCodeAt(0) >= 0x1100) ||
      words[index] === ',')
  )
    index--;
  if (index <= at) return undefined;
  const word = words[index]!;
  const previous = words[index - 1]!;
  const isFavour = words
    .slice(Math.max(at + 1, index - 2), index + 1)
    .some((each) => /[줄줘]|주[실시면]/.test(each));
  if (ko.ASKING_ENDINGS.suffixOf(word) || isFavour || ko.GO.prefixOf(word) || word.startsWith('가능'))
    return undefined;
  if (previous === '수' && word.startsWith('있')) return undefined;
  if (isPast(word) && !word.includes('으면')) return cue(asks ? 'question' : 'report', index);
  const question = ko.QUESTION_ENDINGS.suffixOf(word);
  if (question && (asks || /(?:나요|는지|인가요?|건가요?|냐)$/.test(word))) return cue('question', index);
  const isAdvice = words
    .slice(at + 1, index)
    .some((each) => /^(?:좋을|나을|될|필요)/.test(each) || each.endsWith('야'));
  return ko.TELLING_ENDINGS.suffixOf(word) && !isAdvice ? cue('report', index) : undefined;
}

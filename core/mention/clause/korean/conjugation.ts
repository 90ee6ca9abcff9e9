import * as ko from '../../cues/korean';
import type { WordList } from '../../word-list';
import type { Sentence } from '../sentence';

const FIRST_SYLLABLE = 0xac00;
const LAST_SYLLABLE = 0xd7a3;
const FINAL_COUNT = 28;
/** The final consonants that are verb endings, by their number within a syllable. */
const FINALS: Readonly<Record<number, string>> = { 0: '', 4: 'ㄴ', 8: 'ㄹ', 16: 'ㅁ', 17: 'ㅂ', 20: 'ㅆ' };

function finalOf(code: number): number {
  return code >= FIRST_SYLLABLE && code <= LAST_SYLLABLE ? (code - FIRST_SYLLABLE) % FINAL_COUNT : -1;
}

/** Whether a word is in the past tense, other than to describe a noun (했던). */
export function isPast(word: string): boolean {
  for (let index = 0; index < word.length; index++) {
    if (FINALS[finalOf(word.charCodeAt(index))] !== 'ㅆ' || word[index] === '있' || word[index] === '겠')
      continue;
    return word[index + 1] !== '던' || word[index + 2] === '데';
  }
  return false;
}

/** What follows a stem of the list at the start of `text`: 돌렸는데 gives ㅆ는데. */
function afterStem(stems: WordList, text = ''): string | undefined {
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

/** A verb that runs the keyword. */
export interface RunVerb {
  /** It means running by itself, unlike a bare 하다. */
  readonly strong: boolean;
  readonly form: Form;
  /** The number of words that it takes, with its auxiliaries. */
  readonly length: number;
}

/** What is left of a verb after its stem, and the index of the word after it. */
interface Inflection {
  readonly ending: string;
  readonly next: number;
}

/** Takes off a second stem, written with or without a space: the 하 of 실행하다, the 보 of 돌려 보다. */
function withoutStem(stems: WordList, words: readonly string[], { ending, next }: Inflection): Inflection {
  const rest = afterStem(stems, ending || words[next]);
  return rest === undefined ? { ending, next } : { ending: rest, next: ending ? next : next + 1 };
}

function inflectionOfNoun(words: readonly string[], index: number, length: number): Inflection {
  const rest = words[index]!.slice(length);
  const ending = ko.PARTICLES.has(rest) && rest !== '하고' ? '' : rest;
  const next = index + (ending === '' && words[index + 1] === '좀' ? 2 : 1);
  return withoutStem(ko.LIGHT_STEMS, words, { ending, next });
}

function readInflection(
  words: readonly string[],
  { ending, next }: Inflection,
): (Inflection & { form: Form }) | undefined {
  const text = ending + words.slice(next, next + 4).join('');
  let form: Form | undefined;
  let length = 0;
  for (const [each, endings] of ko.VERB_ENDINGS) {
    const matched = endings.prefixOf(text);
    if (matched <= length) continue;
    form = each;
    length = matched;
  }
  // After a complete verb, the next word's first syllable is no ending: 돌려 자세히.
  if (ending === '' && (!form || (length === 1 && !ko.CONTINUATIONS.prefixOf(text))))
    return { form: 'request', ending, next };
  // 키워드, 한글 and 함수 only begin like a verb.
  if (!form || (length === 1 && ending.length > 1 && 'ㄴㅁ'.includes(ending[0]!))) return undefined;
  for (let left = length - ending.length; left > 0; next++) left -= words[next]!.length;
  return { form, ending, next };
}

/** Parses the word at `index` as a verb of running. A bare 하다 is one only where `light` allows. */
export function runVerbAt({ words }: Sentence, index: number, light: boolean): RunVerb | undefined {
  const word = words[index]!;
  const noun = ko.RUN_NOUNS.prefixOf(word);
  const native = noun ? undefined : afterStem(ko.RUN_STEMS, word);
  const strong = noun > 0 || native !== undefined;
  const ending = noun ? word.slice(noun) : (native ?? (light ? afterStem(ko.LIGHT_STEMS, word) : undefined));
  if (ending === undefined || ko.LOOKALIKES.prefixOf(word) > noun || word === '키') return undefined;
  const inflection = noun ? inflectionOfNoun(words, index, noun) : { ending, next: index + 1 };
  const read = readInflection(words, withoutStem(ko.AUXILIARY_STEMS, words, inflection));
  const passive =
    strong && (!read || (noun > 0 && ending[0] === '되')) ? afterStem(ko.PASSIVE_STEMS, ending) : undefined;
  if (passive !== undefined)
    return { strong, form: ko.CAUSATIVES.prefixOf(passive) ? 'request' : 'report', length: 1 };
  return read && { strong, form: read.form, length: read.next - index };
}

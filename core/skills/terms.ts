/** Turns English and Korean prose into terms, so that two ways of saying one thing compare equal. */
import { stemmer } from 'stemmer';
import { isKoreanSuffix } from '../words/korean-suffixes';
import { scriptOf } from '../words/script';
import { fold } from '../text/fold';
import { COMMON_MEANINGS, EMPTY_WORDS, MEANINGS, SPELLED_OUT } from './vocabulary';

export interface Term {
  /** Equal for the forms and synonyms of a word. */
  readonly key: string;
  /** For showing. */
  readonly word: string;
  /** How much the word says before any project is looked at, up to 1. */
  readonly weight: number;
}

type Meaning = Omit<Term, 'word'>;

const COMMON_WEIGHT = 0.4;
const LONGEST_KNOWN_WORD = 6;
const WORD =
  /[가-힣]{1,24}|[\u30a1-\u30fa\u30fc]{2,24}|[\u3400-\u9fff]+|[a-z0-9\u00df-\u00f6\u00f8-\u1fff]{1,40}(?:\+\+|#)?/g;
/** Without these, what is left may be no word to show: 디스플레이, 정확도, 전문가, 보냅니다. */
const DOUBTFUL_PARTICLE = /^[이가도의로과인니]/;
/** The particles that are safe to take off a noun of one syllable. */
const CERTAIN_PARTICLE = /^([을를은는에]|으로)/;
/** Verbs and adverbs that are not a noun plus 하다. They change shape too much to be compared: 남긴다, 남기고, 남겨. */
const NATIVE_ENDING =
  /(?:[다며게히]|[^재권경보참창광신최]고|[^화측단전]면|[아어여해워려]서|없이|도록|거나|는지|[으]?려고)$/;

let vocabulary: ReadonlyMap<string, Meaning> | undefined;

function readVocabulary(): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const [list, weight] of [
    [MEANINGS, 1],
    [COMMON_MEANINGS, COMMON_WEIGHT],
    [EMPTY_WORDS, 0],
  ] as const) {
    for (const synonyms of list.split(',')) {
      const stems = synonyms
        .trim()
        .split(/\s+/)
        .map((word) => (word < '가' ? stemmer(word) : word));
      for (const stem of stems) meanings.set(stem, { key: stems[0]!, weight });
    }
  }
  return meanings;
}

function known(stem: string): Meaning | undefined {
  return (vocabulary ??= readVocabulary()).get(stem);
}

function termOf(stem: string, word: string): Term {
  return { key: stem, weight: 1, ...known(stem), word };
}

/** Repeats itself, so that a noun that ends like a particle loses that syllable in every form. */
function withoutSuffix(word: string): string {
  for (let length = 1; length < word.length; length++) {
    const rest = word.slice(length);
    if ((length > 1 || CERTAIN_PARTICLE.test(rest)) && isKoreanSuffix(word[length - 1]!, rest))
      return withoutSuffix(word.slice(0, length));
  }
  return word.length > 2 && /[적별용화성]$/.test(word) ? word.slice(0, -1) : word;
}

function unknownKorean(word: string): Term[] {
  const stem = withoutSuffix(word);
  if (stem === word && NATIVE_ENDING.test(word)) return [];
  const shown = DOUBTFUL_PARTICLE.test(word.slice(stem.length)) ? word : stem;
  // As likely the stem of a verb as a noun.
  if (stem.length === 1 && !known(stem)) return [{ key: stem, word, weight: COMMON_WEIGHT }];
  // Four syllables are mostly two nouns, which others write with a space.
  return (stem.length === 4 ? [stem.slice(0, 2), stem.slice(2)] : [stem]).map((part) => termOf(part, shown));
}

/** Splits a compound at the words that we know: 매출리포트를 is 매출 and 리포트. */
function koreanTerms(word: string): Term[] {
  if (known(word)) return [termOf(word, word)];
  const stemLength = withoutSuffix(word).length;
  for (let start = 0; start < stemLength - 1; start += start === 0 ? 2 : 1) {
    for (let end = Math.min(word.length, start + LONGEST_KNOWN_WORD); end > start + 1; end--) {
      const [part, rest] = [word.slice(start, end), word.slice(end)];
      if (!known(part)) continue;
      const goesOn = stemLength - end > 1 && !isKoreanSuffix(part.at(-1)!, rest);
      const before = start > 0 ? unknownKorean(word.slice(0, start)) : [];
      const shown = rest.startsWith('니') ? part + rest : part;
      return [...before, termOf(part, shown), ...(goesOn ? koreanTerms(rest) : [])];
    }
  }
  return word.length > 1 ? unknownKorean(word) : [];
}

/** Chinese characters have no spaces to go by, so each pair of them is a term. A run of katakana is one word. */
function unspacedTerms(run: string): Term[] {
  if (run < '\u3400') return [termOf(run, run)];
  const pairs = Array.from({ length: run.length - 1 }, (_, start) => run.slice(start, start + 2));
  return pairs.map((pair) => ({ key: pair, word: pair, weight: COMMON_WEIGHT }));
}

function termsOfWord(word: string, isAttached: boolean): Term[] {
  const script = scriptOf(word.charCodeAt(0));
  if (script === 'hangul') return isAttached && isKoreanSuffix(' ', word) ? [] : koreanTerms(word);
  if (script === 'unspaced') return unspacedTerms(word);
  return word.length < 2 || /^v?\d+$/.test(word) ? [] : [termOf(stemmer(word), word)];
}

const SPELLINGS = SPELLED_OUT.split(',').flatMap((entry) => {
  const [word, ...phrases] = entry.trim().split(/\s+/);
  return phrases.map((phrase) => ({ word: word!, phrase }));
});
const PHRASES = new Map(SPELLINGS.map(({ word, phrase }) => [phrase.replaceAll('_', ''), word]));
const PHRASE = new RegExp(
  `(?<![a-z])(?:${SPELLINGS.map(({ phrase }) => phrase.replaceAll('_', '[ -]?')).join('|')})`,
  'g',
);

const MOST_REMEMBERED = 50_000;
const remembered = new Map<string, readonly Term[]>();

export function termsOf(text: string): Term[] {
  const lower = fold(text).lower.replace(PHRASE, (phrase) => ` ${PHRASES.get(phrase.replace(/[ -]/g, ''))!}`);
  const terms: Term[] = [];
  for (const { 0: word, index } of lower.matchAll(WORD)) {
    // A particle may follow a word in another script, as in "Excel로" and "Excel 로".
    const isAttached = word >= '가' && /[!-+/-~] ?$/.test(lower.slice(Math.max(0, index - 2), index));
    const id = isAttached ? `-${word}` : word;
    let found = remembered.get(id);
    if (!found) {
      if (remembered.size >= MOST_REMEMBERED) remembered.clear();
      remembered.set(id, (found = termsOfWord(word, isAttached).filter(({ weight }) => weight > 0)));
    }
    for (const term of found) terms.push(term);
  }
  return terms;
}

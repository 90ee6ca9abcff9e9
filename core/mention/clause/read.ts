import { scriptOf } from '../../words/script';
import type { Span } from '../../text/span';
import { isJamo } from '../characters';
import { chinesePatterns } from '../cues/chinese';
import { japanesePatterns } from '../cues/japanese';
import type { Mention } from '../mention';
import { readEnglish } from './english/read';
import { readKorean } from './korean/read';
import { readPatterns } from './patterns';
import { sentenceAround, type Sentence } from './sentence';

type Language = 'en' | 'ko' | 'ja' | 'zh';

const LAST_KANA = 0x30ff;

function languageOf({ words }: Sentence, from: number, to: number): Language {
  let language: Language = 'en';
  for (let index = from; index < to; index++) {
    const word = words[index]!;
    for (let offset = 0; offset < word.length; offset++) {
      const code = word.charCodeAt(offset);
      if (code < 0x80) continue;
      const script = scriptOf(code);
      if (script === 'hangul' || isJamo(code)) return 'ko';
      if (script === 'unspaced' && code <= LAST_KANA) return 'ja';
      if (script === 'unspaced') language = 'zh';
    }
  }
  return language;
}

/** Languages get mixed. English words that lead up to the keyword, with nothing else before a comma, decide. */
function languageAround(sentence: Sentence): Language {
  const { words, at, first, last } = sentence;
  const language = languageOf(sentence, first, last);
  if (language === 'en') return language;
  const from = Math.max(first, words.lastIndexOf(',', at) + 1);
  const comma = words.indexOf(',', at);
  return from < at && languageOf(sentence, from, comma < 0 ? last : Math.min(comma, last)) === 'en'
    ? 'en'
    : language;
}

/** What the words around a keyword make of it: a plain request, a mention, or nothing either way. */
export function readClause(text: string, name: Span): Mention | 'request' | undefined {
  const sentence = sentenceAround(text, name);
  const { spans, first, last, asks } = sentence;
  if (spans.length === 1) return undefined;
  const region = { start: spans[first]!.start, end: spans[asks ? last : last - 1]!.end };
  const language = languageAround(sentence);
  if (language === 'ja') return readPatterns(japanesePatterns(), text, name, region);
  if (language === 'zh') return readPatterns(chinesePatterns(), text, name, region);
  const verdict = language === 'ko' ? readKorean(sentence) : readEnglish(sentence);
  if (typeof verdict !== 'object') return verdict;
  const { kind, index, length } = verdict;
  return { kind, region, cue: { start: spans[index]!.start, end: spans[index + length - 1]!.end } };
}

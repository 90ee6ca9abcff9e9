import type { FoldedText } from '../../text/fold';
import type { Span } from '../../text/span';
import type { Mention } from '../mention';
import { englishRefusal } from '../refusal/english';
import { koreanRefusal } from '../refusal/korean';
import { chineseRefusal, japaneseRefusal } from '../refusal/unspaced';
import { englishFeatures, englishReason } from './english';
import { englishEnding } from './english-classes';
import { explain, mentionOf } from './explain';
import type { AddFeature, Keyword } from './features';
import { koreanFeatures, koreanReason } from './korean';
import type { Model } from './model';
import { sentenceAround, type Sentence } from './sentence';
import { unspacedFeatures, unspacedReason } from './unspaced';

const READERS = {
  en: { refusal: englishRefusal, features: englishFeatures, reasonAt: englishReason },
  ko: { refusal: koreanRefusal, features: koreanFeatures, reasonAt: koreanReason },
  ja: { refusal: japaneseRefusal, features: unspacedFeatures, reasonAt: unspacedReason },
  zh: { refusal: chineseRefusal, features: unspacedFeatures, reasonAt: unspacedReason },
};

interface Question {
  readonly prompt: FoldedText;
  readonly occurrence: Span;
  readonly model: Model;
}

/** What the words around a keyword make of it. */
export interface Reading {
  /** The log odds of a request. A rule that is final gives an infinite one. */
  readonly score: number;
  /** Why the score is not higher. */
  explain(): Mention;
}

const LONGEST_LIST = 1000;

/** Two forms that users can count on: a sentence that begins "Run docsync", and a list: "docsync, prod". */
function isPlainRequest({ words, at, first, last }: Sentence, text: string, name: Span): boolean {
  if (at === first + 1 && words[first] === 'run') return words[last] !== '?';
  if (text.length > LONGEST_LIST) return false;
  const items = text.trim().replace(/[.!]$/, '').split(', ');
  const keyword = text.slice(name.start, name.end);
  return (
    items.includes(keyword) && items.every((item) => item === keyword || /^\S+(?: \S+){0,2}$/.test(item))
  );
}

function addFeatures({ prompt, occurrence, model }: Question, sentence: Sentence, add: AddFeature): void {
  const { lower, cased } = prompt;
  const { words, spans, at, first, last, language } = sentence;
  const typed = lower.slice(occurrence.start, occurrence.end);
  const isEveryday = typed.split(/\s+/).every((word) => model.isEveryday(word));
  const keyword: Keyword = { origin: isEveryday ? 'everyday' : 'coined', ending: englishEnding(typed) };
  READERS[language].features(sentence, keyword, add);
  const name = spans[at]!;
  add(keyword.origin, at);
  add(`form ${keyword.ending}`, at);
  add(`phrase ${typed.includes(' ')}`, at);
  add(`marked ${name.start < occurrence.start ? lower[name.start] : ''}`, at);
  add(`capital ${cased[occurrence.start] !== lower[occurrence.start]} ${at === first}`, at);
  add(`length ${Math.min(6, Math.round(Math.log2(words.length)))} ${last >= words.length - 1}`, at);
}

/** `name` is the occurrence with what only dresses it up. A topic has weights of its own, for refusals alone. */
export function readWording(question: Question, name: Span, topic: boolean): Reading {
  const { prompt, model } = question;
  const sentence = sentenceAround(prompt.lower, name);
  const reader = READERS[sentence.language];
  const refusal = reader.refusal(sentence, topic);
  if (refusal) return { score: -Infinity, explain: () => mentionOf(sentence, 'negated', refusal) };
  const weights = sentence.words.map(() => 0);
  let score = Infinity;
  if (!isPlainRequest(sentence, prompt.lower, name)) {
    score = 0;
    const prefix = topic ? `topic ${sentence.language}` : sentence.language;
    const seen = new Set<string>();
    addFeatures(question, sentence, (feature, index) => {
      if (seen.has(feature)) return;
      seen.add(feature);
      const weight = model.weightOf(`${prefix} ${feature}`);
      score += weight;
      if (index in weights) weights[index]! += weight;
    });
  }
  const mention = (): Mention => explain(sentence, weights, reader.reasonAt);
  return { score, explain: topic ? () => ({ ...mention(), kind: 'negated' }) : mention };
}

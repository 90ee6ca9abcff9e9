import type { ClauseKind } from '../mention';
import type { Sentence } from './sentence';

/** Takes one feature of a sentence, and the index of the word that it mostly stands for. */
export type AddFeature = (feature: string, index: number) => void;

/** All that the model knows of the keyword. It never sees the word itself, so it serves any team's words. */
export interface Keyword {
  readonly origin: 'everyday' | 'coined';
  /** Its English ending, such as "ing". */
  readonly ending: string;
}

export type FeatureSource = (sentence: Sentence, keyword: Keyword, add: AddFeature) => void;

/** The kind of mention that the words from an index on point to. It only words the explanation. */
export type ReasonAt = (sentence: Sentence, index: number) => readonly [kind?: ClauseKind, length?: number];

/** Reads one value for each word, with `^` before the sentence and `$` after it. */
export function within({ first, last }: Sentence, values: readonly string[]): (index: number) => string {
  return (index) => (index < first ? '^' : index >= last ? '$' : values[index]!);
}

/** Adds a feature as it is, and again for the keyword's origin, as a coined name is used otherwise than a verb. */
export function byOrigin(add: AddFeature, { origin }: Keyword): AddFeature {
  return (feature, index) => {
    add(feature, index);
    add(`${feature} ${origin}`, index);
  };
}

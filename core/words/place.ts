import type { Span } from '../text/span';
import { spellingOf } from './word-key';

/** How far a text strays from the word that was sought. Further is greater. */
export const Fit = {
  /** The word itself, with any separator and any Korean ending. */
  same: 0,
  /** An inflection, another spelling of a loanword, or a phrase with particles in it. */
  form: 1,
  /** A typo, or part of a compound. */
  guess: 2,
} as const;
export type Fit = (typeof Fit)[keyof typeof Fit];

export function looser(one: Fit, other: Fit): Fit {
  return one > other ? one : other;
}

/** Where a word occurs: an English one with its inflection, a Korean one without its endings or prefix. */
export interface Place extends Span {
  readonly fit: Fit;
}

/** A pasted log can hold a key 100,000 times, and few of those need a look. */
export const MOST_PLACES = 200;

export function isSpeltAs(word: string, text: string, { start, end, fit }: Place): boolean {
  return fit === Fit.same && spellingOf(text.slice(start, end)) === spellingOf(word);
}

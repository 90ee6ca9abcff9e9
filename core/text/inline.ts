import { printable, truncate } from './display';

/** Whatever comes from a user must pass through one of these on its way into a line. */
export interface Inline {
  /** A command, path, rule or revision. */
  readonly name: (text: string) => string;
  /** A prompt, keyword or description. */
  readonly words: (text: string) => string;
  /** One of our sentences that already has users' text in it. */
  readonly sentence: (text: string) => string;
}

export const LONGEST_TEXT = 300;

export const PLAIN: Inline = {
  name: printable,
  words: (text) => `"${printable(truncate(text, LONGEST_TEXT))}"`,
  sentence: printable,
};

import type { CommandArgument, WordPart } from 'unbash';
import { matchesWildcard } from '../text/wildcard';

export interface ShellWord {
  /** Without its quotes. An expansion stays as it was written. */
  readonly value: string;
  /** The shell works out some of it when the command runs. */
  readonly expands: boolean;
  /** It may turn into several words, options among them. */
  readonly splits: boolean;
  readonly isGlob: boolean;
}

export type Words = readonly ShellWord[];

function isFixed(part: WordPart): boolean {
  if (part.type === 'DoubleQuoted') return part.parts.every(isFixed);
  return ['Literal', 'SingleQuoted', 'AnsiCQuoted', 'Glob'].includes(part.type);
}

export function shellWord(word: CommandArgument): ShellWord {
  if (word.type === 'Assignment') return { value: word.text, expands: true, splits: false, isGlob: false };
  const parts = word.parts ?? [];
  return {
    value: word.value,
    expands: !parts.every(isFixed),
    splits: parts.some((part) => part.type !== 'DoubleQuoted' && !isFixed(part)),
    isGlob: parts.some((part) => part.type === 'Glob'),
  };
}

export function programOf({ value }: ShellWord): string {
  return value.slice(value.lastIndexOf('/') + 1).toLowerCase();
}

export function wordsOfPattern(pattern: string): string[] {
  return pattern.trim().split(/\s+/);
}

/** How many of the first `end` words are surely no option, no option's value, no number and no assignment. */
export function operandsBefore(words: Words, end: number): number {
  return words
    .slice(0, end)
    .filter(({ value }, index) => !/^(-|\d|\w+=)/.test(value) && !words[index - 1]?.value.startsWith('-'))
    .length;
}

/** Hangul may be saved composed or decomposed, in a config as in a file's name. */
export function fitsWord(pattern: string, word: string): boolean {
  return matchesWildcard(pattern.normalize(), word.normalize());
}

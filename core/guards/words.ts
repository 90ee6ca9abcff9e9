import { matchesWildcard } from '../text/wildcard';
import { composed } from '../text/fold';

export type Shell = 'bash' | 'powershell';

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

/** A program with its arguments, and its stdin if the script spells that out. */
export interface Statement {
  readonly words: Words;
  readonly input?: string;
}

export interface Script {
  readonly statements: readonly Statement[];
  /** False if some of it could not be read. */
  readonly isWhole: boolean;
}

export function fixedWord(value: string): ShellWord {
  return { value, expands: false, splits: false, isGlob: false };
}

/** Without its folder, and the endings that Windows lets one leave out. */
export function programOf({ value }: ShellWord): string {
  const name = value.slice(Math.max(value.lastIndexOf('/'), value.lastIndexOf('\\')) + 1);
  return composed(name)
    .toLowerCase()
    .replace(/\.(exe|cmd|bat|ps1)$/, '');
}

/** An entry of a list in the config. It may be written as one of Claude Code's own rules, such as `Bash(git push:*)`. */
export function readPattern(entry: string): { words: string[]; shell?: Shell } {
  const [, tool, rule] = /^(Bash|PowerShell)\((.*)\)$/.exec(entry.trim()) ?? [];
  const words = (rule ?? entry).match(/'[^']*'(?!\S)|"[^"]*"(?!\S)|\S+/g) ?? [];
  return {
    words: words.map((word) => word.replace(/^(['"])(.*)\1$/, '$2')),
    shell: tool?.toLowerCase() as Shell | undefined,
  };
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
  return matchesWildcard(composed(pattern), composed(word));
}

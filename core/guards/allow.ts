import { parse } from 'unbash';
import { fitsWord, shellWord, wordsOfPattern } from './words';

/** The words of a command that starts one program and does nothing else: no list, pipe, redirection or expansion. */
function plainWords(command: string): string[] | undefined {
  // Shells disagree about control characters.
  if (/[^\t -~\u00a1-\uffff]/.test(command)) return undefined;
  const { commands, errors } = parse(command);
  const [{ command: node, background } = {}, ...others] = commands;
  if (errors?.length || others.length > 0 || background || node?.type !== 'Command') return undefined;
  if (!node.name || node.prefix.length > 0 || node.redirects.length > 0) return undefined;
  if (node.pos !== 0 || node.end !== command.length) return undefined;
  const words = [node.name, ...node.args].map(shellWord);
  return words.some(({ expands, isGlob }) => expands || isGlob) ? undefined : words.map(({ value }) => value);
}

function fits(pattern: string, words: readonly string[]): boolean {
  const wanted = wordsOfPattern(pattern);
  const isOpenEnded = wanted.length > 1 && wanted.at(-1) === '*';
  if (isOpenEnded) wanted.pop();
  const hasLength = isOpenEnded ? words.length >= wanted.length : words.length === wanted.length;
  return hasLength && wanted.every((word, index) => fitsWord(word, words[index]!));
}

export function isAllowed(command: string, patterns: readonly string[]): boolean {
  const words = plainWords(command.replace(/^ +|[ \n]$/g, ''));
  return words !== undefined && patterns.some((pattern) => fits(pattern, words));
}

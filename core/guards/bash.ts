import {
  forEachChild,
  parse,
  type Command,
  type CommandArgument,
  type SyntaxNode,
  type WordPart,
} from 'unbash';
import type { Script, ShellWord, Statement } from './words';

/** Each level of substitution is parsed anew. */
const MAX_DEPTH = 100;

function isFixed(part: WordPart): boolean {
  if (part.type === 'DoubleQuoted') return part.parts.every(isFixed);
  return ['Literal', 'SingleQuoted', 'AnsiCQuoted', 'Glob'].includes(part.type);
}

function shellWord(word: CommandArgument): ShellWord {
  if (word.type === 'Assignment') return { value: word.text, expands: true, splits: false, isGlob: false };
  const parts = word.parts ?? [];
  return {
    value: word.value,
    expands: !parts.every(isFixed),
    splits: parts.some((part) => part.type !== 'DoubleQuoted' && !isFixed(part)),
    isGlob: parts.some((part) => part.type === 'Glob'),
  };
}

function inputOf({ redirects }: Command): string | undefined {
  const input = redirects.find(({ type }) => type !== 'Redirect');
  if (input?.type === 'HereDoc') return input.body.text;
  return input?.type === 'HereString' ? (input.target?.value ?? '') : undefined;
}

export function parseBash(source: string): Script {
  const statements: Statement[] = [];
  let isWhole = true;
  const visit = (node: SyntaxNode, depth: number): void => {
    if (depth > MAX_DEPTH) return void (isWhole = false);
    if (node.type === 'Script' && node.errors?.length) isWhole = false;
    if (node.type === 'Command' && node.name)
      statements.push({ words: [node.name, ...node.args].map(shellWord), input: inputOf(node) });
    forEachChild(node, (child) => visit(child, depth + 1));
  };
  visit(parse(source), 0);
  return { statements, isWhole };
}

/** The words of a command that starts one program and does nothing else: no list, pipe, redirection or expansion. */
export function plainBashWords(command: string): string[] | undefined {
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

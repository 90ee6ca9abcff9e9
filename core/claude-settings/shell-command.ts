/** Reads a hook's shell command without running it. Spans are offsets into the command. */
import { parse, type Command, type SyntaxNode, type Word, type WordPart } from 'unbash';
import type { Span } from '../text/span';

/** The folders that path variables stand for, where they are known. */
export interface Places {
  readonly HOME?: string;
  /** Empty where it is known to be unset. */
  readonly CLAUDE_CONFIG_DIR?: string;
  readonly CLAUDE_PROJECT_DIR?: string;
  readonly CLAUDE_PLUGIN_ROOT?: string;
}

export interface Script extends Span {
  /** With variables filled in. It is relative if it was written so. */
  readonly path: string;
  /** The variable that it starts with. */
  readonly base?: keyof Places;
  /** It is run directly, and not handed to an interpreter. */
  readonly isProgram?: boolean;
}

const PATH_VARIABLES = ['HOME', 'CLAUDE_PROJECT_DIR', 'CLAUDE_PLUGIN_ROOT', 'CLAUDE_PLUGIN_DATA'];
const INTERPRETER =
  /(^|\/)((ba|z|da)?sh|node|python[\d.]*|ruby|perl|php|tsx|ts-node|bun|deno|uv|npx|pwsh|source|exec|env|\.)$/;
/** Between an interpreter and its script. */
const LEAD_IN =
  /^(run|tsx|ts-node|node|bash|sh|python[\d.]*|-u|-y|--yes|--script|--no-warnings|-File|\w+=.*)$/;
const OPTION_OR_URL = /^(-|[a-z]{2,}:)/;
const SCRIPT_NAME = /\.(sh|bash|zsh|[cm]?[jt]s|py|rb|pl|php|ps1)$/;

/** With `certain`, only the commands that run whatever the ones before them did. */
function commandsIn(node: SyntaxNode, certain: boolean): Command[] {
  const within = (nodes: readonly SyntaxNode[]): Command[] =>
    nodes.flatMap((child) => commandsIn(child, certain));
  if (node.type === 'Command') return [node];
  if (node.type === 'AndOr' && certain)
    return node.operators.includes('||') ? [] : within(node.commands.slice(0, 1));
  if ('commands' in node) return within(node.commands);
  if (node.type === 'If' && !certain)
    return within([node.clause, node.then, ...(node.else ? [node.else] : [])]);
  if (node.type === 'Subshell' || node.type === 'BraceGroup') return within([node.body]);
  return 'command' in node ? within([node.command]) : [];
}

function wordsOf({ name, args }: Command): Word[] {
  return [...(name ? [name] : []), ...args.filter((argument) => argument.type === 'Word')];
}

function variableOf(part: WordPart): string | undefined {
  if (part.type === 'SimpleExpansion') return part.text.slice(1);
  return part.type === 'ParameterExpansion' && part.text === `\${${part.parameter}}`
    ? part.parameter
    : undefined;
}

function valueOf(part: WordPart, places: Places): string | undefined {
  if (part.type === 'Literal' || part.type === 'SingleQuoted') return part.value;
  const place = (variable?: string): string | undefined =>
    Object.entries(places).find(([name]) => name === variable)?.[1] as string | undefined;
  if (part.type !== 'ParameterExpansion' || part.operation?.type !== 'Default')
    return place(variableOf(part));
  const value = part.operation.operator === ':-' ? place(part.parameter) : undefined;
  return value === '' ? resolveWord(part.operation.operand, places)?.path : value;
}

/** `undefined` for a word whose value depends on anything but the known places. */
function resolveWord(word: Word, places: Places): Script | undefined {
  const span = { start: word.pos, end: word.end };
  const parts = word.parts?.flatMap((part): readonly WordPart[] =>
    part.type === 'DoubleQuoted' ? part.parts : [part],
  );
  const texts = parts?.map((part) => valueOf(part, places)) ?? [word.value];
  if (texts.includes(undefined)) return undefined;
  const path = texts.join('');
  if (!word.text.startsWith('~'))
    return { ...span, path, base: parts?.[0] && (variableOf(parts[0]) as Script['base']) };
  return places.HOME && path.startsWith('~/')
    ? { ...span, path: places.HOME + path.slice(1), base: 'HOME' }
    : undefined;
}

function scriptWord(command: Command): Word | undefined {
  const [name, ...rest] = wordsOf(command);
  if (!name || !INTERPRETER.test(name.value)) return name?.value.includes('/') ? name : undefined;
  const first = rest.find(({ value }) => !LEAD_IN.test(value));
  return first && !OPTION_OR_URL.test(first.value) && SCRIPT_NAME.test(first.value) ? first : undefined;
}

/** The files that a command is sure to need: not after a `cd` or an `exit`, nor one that it may have tested or made. */
export function scriptsOf(command: string, places: Places): Script[] {
  const script = parse(command);
  if (script.errors?.length) return [];
  const doubt = commandsIn(script, false).find(
    ({ name }) => !name || /^(cd|pushd|exit|export)$/.test(name.value),
  );
  return commandsIn(script, true)
    .filter(({ pos }) => !doubt || pos < doubt.pos)
    .flatMap((each) => {
      const word = scriptWord(each);
      if (!word || losesBackslashes(word)) return [];
      const isNamedBefore = command
        .slice(0, word.pos)
        .includes(word.value.slice(word.value.lastIndexOf('/') + 1));
      const resolved = isNamedBefore ? undefined : resolveWord(word, places);
      return resolved ? { ...resolved, isProgram: word === each.name } : [];
    });
}

/** A path written for Windows, outside quotes, where the shell takes each backslash for an escape. */
function losesBackslashes({ text }: Word): boolean {
  const bare = text.replace(/\\[^\w.]|'[^']*'|"(?:[^"\\]|\\.)*"/g, '_');
  return /^([a-z]:|\.{1,2}|~|\$\{?\w+\}?|%\w+%)\\[\w.]|\\[\w-]+\.(exe|cmd|bat|ps1|sh|py|[cm]?[jt]s)$/i.test(
    bare,
  );
}

export function windowsPaths(command: string): Span[] {
  return commandsIn(parse(command), false)
    .flatMap(wordsOf)
    .filter(losesBackslashes)
    .map(({ pos, end }) => ({ start: pos, end }));
}

/** Every word whose value is known, as if it were a path. */
export function knownWords(command: string, places: Places): Script[] {
  return commandsIn(parse(command), false)
    .flatMap(wordsOf)
    .flatMap((word) => resolveWord(word, places) ?? []);
}

/** The variables that hold a folder and are outside quotes, where a space in their value splits the word. `echo` joins it again. */
export function unquotedPathVariables(command: string): (Span & { readonly name: string })[] {
  return commandsIn(parse(command), false)
    .filter(({ name }) => name?.value !== 'echo')
    .flatMap(wordsOf)
    .flatMap((word) => word.parts ?? [])
    .map((part) => ({ start: part.pos, end: part.end, name: variableOf(part) ?? '' }))
    .filter(({ name }) => PATH_VARIABLES.includes(name));
}

/** Where the shell would stop with a syntax error. */
export function syntaxErrorOffset(command: string): number | undefined {
  return parse(command).errors?.[0]?.pos;
}

/** Each run of bare words, from a path near a command's start, as if it were one path with spaces. */
export function splitPaths(command: string, places: Places): Script[] {
  return commandsIn(parse(command), false).flatMap((each) => {
    const words = wordsOf(each).slice(0, 8);
    return words.flatMap((first, index) =>
      words.slice(index + 1).flatMap((last) => {
        const text = command.slice(first.pos, last.end);
        const isBare = first.text.includes('/') && !/["'\\`]/.test(text);
        const [whole] = isBare ? scriptsOf(`"${text}"`, places) : [];
        return whole ? { ...whole, start: first.pos, end: last.end } : [];
      }),
    );
  });
}

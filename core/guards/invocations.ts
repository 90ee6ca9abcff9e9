/** Finds the programs that a command may start, also those inside substitutions, wrappers and nested shells. */
import { parseBash } from './bash';
import { asCmdlet, parsePowerShell } from './powershell';
import { operandsBefore, programOf, type Shell, type ShellWord, type Words } from './words';
import {
  POWERSHELLS,
  RUN_WORDS,
  RUNNERS,
  SCRIPT_OPTIONS,
  SHELL_OF_SCRIPT_TAKER,
  UNIX_SHELLS,
  WRAPPERS,
} from './wrappers';

interface Invocations {
  /** Each is a program and its arguments. */
  readonly commands: Words[];
  /** False where the text does not tell all that will run. */
  complete: boolean;
  wordsLeft: number;
}

/** Where some words stand: in which shell, inside how many others, and with what on stdin. */
interface Place {
  readonly found: Invocations;
  readonly shell: Shell;
  readonly depth: number;
  readonly input?: string;
}

const MAX_LENGTH = 200_000;
const MAX_DEPTH = 8;
const MAX_WORDS = 20_000;

/** The arguments that xargs adds. */
const FROM_INPUT: ShellWord = { value: '$@', expands: true, splits: true, isGlob: false };

const joined = (words: Words): string => words.map(({ value }) => value).join(' ');

const splitAtBlanks = (word: ShellWord): Words =>
  word.value.split(/\s+/).map((value) => ({ ...word, value }));

function hasUnknownProgram(word: ShellWord): boolean {
  return (word.expands || word.isGlob) && /[$`*?[\]{})]/.test(programOf(word));
}

function addScript(
  { found, depth }: Pick<Place, 'found' | 'depth'>,
  source: string,
  shell: Shell = 'bash',
): void {
  // A long word counts as many, since it is parsed again at each level.
  found.wordsLeft -= source.length / 100;
  if (source.length > MAX_LENGTH || depth > MAX_DEPTH || found.wordsLeft < 0)
    return void (found.complete = false);
  const { statements, isWhole } = shell === 'bash' ? parseBash(source) : parsePowerShell(source);
  if (!isWhole) found.complete = false;
  for (const { words, input } of statements) addCommand({ found, shell, depth: depth + 1, input }, words, 0);
}

/**
 * `doubt` is how many operands of a wrapper stand before these words: the more, the likelier that they are mere arguments.
 * Returns whether the later words have been dealt with.
 */
function addCommand(place: Place, words: Words, doubt: number): boolean {
  const { found } = place;
  found.wordsLeft -= words.length;
  if (found.wordsLeft < 0 || (doubt === 0 && hasUnknownProgram(words[0]!))) found.complete = false;
  if (found.wordsLeft < 0) return true;
  const cmdlet = place.shell === 'powershell' ? asCmdlet(words) : undefined;
  found.commands.push(cmdlet ?? words);

  const [program, args] = [programOf((cmdlet ?? words)[0]!), words.slice(1)];
  const isHidden = UNIX_SHELLS.test(program)
    ? !addShellInput(place, args)
    : runsUnseenPowerShell(program, args);
  if (isHidden && doubt <= 1) found.complete = false;
  if (program === 'command' && /^-v$/i.test(args[0]?.value ?? '')) return true;
  addScriptOptions(place, program, args);

  const runWord = RUNNERS.has(program) ? args.findIndex(({ value }) => RUN_WORDS.test(value)) : -1;
  if (runWord < 0 && !WRAPPERS.has(program) && !SHELL_OF_SCRIPT_TAKER.has(program)) return false;
  addWrapped(place, program, args.slice(runWord + 1), doubt);
  return runWord < 0 && doubt === 0;
}

/** Whether the script comes from a pipe, or is encoded. */
function runsUnseenPowerShell(program: string, args: Words): boolean {
  if (program === 'invoke-expression') return args.length === 0;
  if (!POWERSHELLS.test(program)) return false;
  const hasScript = args.some(({ value }) => /^[^-]|^--?(v|version|h|help)$/i.test(value));
  return !hasScript || args.some(({ value }) => /^[-/](e|ec|en\w*)$/i.test(value));
}

/** False if the shell reads its commands from a place that cannot be seen. */
function addShellInput(place: Place, args: Words): boolean {
  const takesValue = /^([-+]\w*o|--rcfile|--init-file)$/i;
  const start = args.findIndex(
    ({ value }, index) => !/^[-+]/.test(value) && !takesValue.test(args[index - 1]?.value ?? ''),
  );
  const has = (sign: RegExp): boolean =>
    args.slice(0, start < 0 ? undefined : start + 1).some(({ value }) => sign.test(value));
  if (start >= 0 && has(/^-[a-zA-Z]*c[a-zA-Z]*$|^--command$/)) addScript(place, args[start]!.value);
  else if (start >= 0 && !has(/^(-[a-z]*s[a-z]*$|<\(|\/dev\/stdin$)/))
    addCommand(place, args.slice(start), 0);
  else if (place.input !== undefined) addScript(place, place.input);
  else return has(/^--(version|help)$/);
  return true;
}

function addScriptOptions(place: Place, program: string, args: Words): void {
  const { option, mostOperands, subcommand } = SCRIPT_OPTIONS.get(program) ?? {};
  if (!option || (subcommand && !args.some(({ value }) => subcommand.test(value)))) return;
  for (const [index, { value }] of args.entries()) {
    const attached = option.exec(value)?.[1];
    if (attached === undefined) continue;
    if (operandsBefore(args, index) > mostOperands! || place.found.wordsLeft < 0) return;
    // env goes on with the arguments after the string.
    if (program === 'env') return addScript(place, `env ${attached} ${joined(args.slice(index + 1))}`);
    addScript(place, attached || (args[index + 1]?.value ?? ''));
  }
}

function addWrapped(place: Place, wrapper: string, args: Words, doubt: number): void {
  // With no command, or only a user or a host, it starts a shell on its input.
  const startsShell = operandsBefore(args, args.length) <= (/^(su|runuser|ssh|at)$/.test(wrapper) ? 1 : 0);
  if (place.input !== undefined && startsShell) addScript(place, place.input);
  const shell = SHELL_OF_SCRIPT_TAKER.get(wrapper);

  for (const [index, word] of args.entries()) {
    const isScript = shell !== undefined && /[\s;&|`()]/.test(word.value);
    if (!isScript && /^(-|\w+=)/.test(word.value)) continue;
    const rest = args.slice(index + 1);
    if (isScript) addScript(place, joined([word, ...rest]), shell);
    // Even a word that looks like a script may be a program, in a folder such as "Program Files".
    const words = [word, ...(shell ? rest.flatMap(splitAtBlanks) : rest)];
    if (wrapper === 'xargs') words.push(FROM_INPUT);
    const ownDoubt = isScript ? Infinity : doubt + operandsBefore(args, index);
    if (addCommand({ ...place, shell: shell ?? place.shell }, words, ownDoubt)) return;
  }
}

export function invocationsOf(command: string, shell: Shell): Invocations {
  const found: Invocations = { commands: [], complete: true, wordsLeft: MAX_WORDS };
  addScript({ found, depth: 0 }, command, shell);
  return found;
}

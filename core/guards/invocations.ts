/** Finds the programs that a command may start, also those inside substitutions, wrappers and nested shells. */
import { parseBash } from './bash';
import { asCmdlet, parsePowerShell } from './powershell';
import { operandsBefore, programOf, type Shell, type ShellWord, type Words } from './words';
import {
  POWERSHELLS,
  RUN_WORDS,
  RUNNERS,
  SCRIPT_OPTION_TAKERS,
  SCRIPT_TAKERS,
  UNIX_SHELLS,
  WINDOWS_SCRIPT_TAKERS,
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
  if (SCRIPT_OPTION_TAKERS.has(program)) addScriptOptions(place, program, args);

  const runWord = RUNNERS.has(program) ? args.findIndex(({ value }) => RUN_WORDS.test(value)) : -1;
  if (runWord < 0 && ![WRAPPERS, SCRIPT_TAKERS, WINDOWS_SCRIPT_TAKERS].some((set) => set.has(program)))
    return false;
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

/** Each finds the option, alone or last in a bundle, with any value that is attached to it. */
function scriptOptionOf(program: string, args: Words): RegExp | undefined {
  if (program === 'env') return /^(?:-[iv0]*S|--s[a-z-]*=?)([^]*)/;
  if (program !== 'git') return /^(?:-[a-zA-Z]*?c|--(?:(?:session-)?command|call|run|exec)(?:=|$))([^]*)/;
  const runsScripts = args.some(({ value }) => /^(rebase|submodule)$/.test(value));
  return runsScripts ? /^(?:-[a-z]*?x|--exec(?:=|$)|foreach$|--recursive$)([^]*)/ : undefined;
}

function addScriptOptions(place: Place, program: string, args: Words): void {
  const option = scriptOptionOf(program, args);
  for (const [index, { value }] of args.entries()) {
    const attached = option?.exec(value)?.[1];
    if (attached === undefined) continue;
    // env goes on with the arguments after the string.
    if (program === 'env') {
      if (operandsBefore(args, index) === 0)
        addScript(place, `env ${attached} ${joined(args.slice(index + 1))}`);
      return;
    }
    addScript(place, attached || (args[index + 1]?.value ?? ''));
    if (place.found.wordsLeft < 0) return;
  }
}

function addWrapped(place: Place, wrapper: string, args: Words, doubt: number): void {
  const scriptShell = WINDOWS_SCRIPT_TAKERS.has(wrapper)
    ? 'powershell'
    : SCRIPT_TAKERS.has(wrapper) && 'bash';
  // With no command, or only a user or a host, it starts a shell on its input.
  const startsShell = operandsBefore(args, args.length) <= (/^(su|runuser|ssh|at)$/.test(wrapper) ? 1 : 0);
  if (place.input !== undefined && startsShell) addScript(place, place.input, scriptShell || 'bash');

  for (const [index, word] of args.entries()) {
    let rest = args.slice(index + 1);
    if (scriptShell && /[\s;&|`()]/.test(word.value)) addScript(place, joined([word, ...rest]), scriptShell);
    else if (/^(-|\w+=)/.test(word.value)) continue;
    if (scriptShell)
      rest = rest.flatMap((each) => each.value.split(/\s+/).map((value) => ({ ...each, value })));
    const words = [word, ...rest, ...(wrapper === 'xargs' ? [FROM_INPUT] : [])];
    const isScript = scriptShell && /\s/.test(word.value);
    if (
      addCommand(
        { ...place, shell: scriptShell || place.shell },
        words,
        doubt + operandsBefore(args, index) + (isScript ? 2 : 0),
      )
    )
      return;
  }
}

export function invocationsOf(command: string, shell: Shell): Invocations {
  const found: Invocations = { commands: [], complete: true, wordsLeft: MAX_WORDS };
  addScript({ found, depth: 0 }, command, shell);
  return found;
}

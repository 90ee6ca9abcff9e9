/** Finds the programs that a Bash command may start, also those inside substitutions, wrappers and nested shells. */
import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash';
import { operandsBefore, programOf, shellWord, type ShellWord, type Words } from './words';

interface Invocations {
  /** Each is a program and its arguments. */
  readonly commands: Words[];
  /** False where the text does not tell all that will run. */
  complete: boolean;
  wordsLeft: number;
}

/** Where some words stand: in which command, and inside how many shells. */
interface Place {
  readonly found: Invocations;
  readonly node: Command;
  readonly depth: number;
}

const MAX_LENGTH = 200_000;
const MAX_DEPTH = 8;
const MAX_WORDS = 20_000;

const SHELLS = /^(ba|da|z|k|a|fi)?sh$/;
/** These run some of their arguments as a command. Which ones differs, so each is tried as its start. */
const WRAPPERS = new Set(
  `sudo doas su runuser env command builtin exec eval trap time timeout nice ionice nohup setsid stdbuf flock chroot
   watch xargs parallel source . busybox caffeinate strace ssh npx bunx pnpx uvx aws-vault`.split(/\s+/),
);
/** These do so after one of the words below. */
const RUNNERS = /^(find|fd|docker|podman|kubectl|npm|pnpm|yarn|uv|poetry|pipenv|bundle|mise|direnv)$/;
const RUN_WORDS = /^(-exec|-execdir|-ok|-x|--exec|exec|run|dlx)$/;
const SCRIPT_TAKERS = /^(eval|trap|ssh|watch|parallel)$/;
/** The arguments that xargs adds. */
const FROM_INPUT: ShellWord = { value: '$@', expands: true, splits: true, isGlob: false };

function hasUnknownProgram(word: ShellWord): boolean {
  return (word.expands || word.isGlob) && /[$`*?[\]{})]/.test(programOf(word));
}

function addScript(found: Invocations, source: string, depth: number): void {
  if (source.length > MAX_LENGTH || depth > MAX_DEPTH) return void (found.complete = false);
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'Script' && node.errors?.length) found.complete = false;
    if (node.type === 'Command' && node.name) {
      addCommand({ found, node, depth }, [node.name, ...node.args].map(shellWord), 0);
    }
    forEachChild(node, visit);
  };
  visit(parse(source));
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
  found.commands.push(words);
  const [program, args] = [programOf(words[0]!), words.slice(1)];
  if (SHELLS.test(program) && !addShellInput(place, args) && doubt <= 1) found.complete = false;
  if (program === 'command' && /^-v$/i.test(args[0]?.value ?? '')) return true;
  const runWord = RUNNERS.test(program) ? args.findIndex(({ value }) => RUN_WORDS.test(value)) : -1;
  if (runWord < 0 && !WRAPPERS.has(program)) return false;
  addWrapped(place, program, args.slice(runWord + 1), doubt);
  return runWord < 0 && doubt === 0;
}

/** False if the shell reads its commands from a place that cannot be seen. */
function addShellInput(place: Place, args: Words): boolean {
  const { found, node, depth } = place;
  const start = args.findIndex(
    ({ value }, index) => !/^[-+]/.test(value) && !/^[-+]\w*o$/i.test(args[index - 1]?.value ?? ''),
  );
  const has = (sign: RegExp): boolean =>
    args.slice(0, start < 0 ? undefined : start + 1).some(({ value }) => sign.test(value));
  const input = node.redirects.find(({ type }) => type !== 'Redirect');
  if (start >= 0 && has(/^-[a-z]*c[a-z]*$/)) addScript(found, args[start]!.value, depth + 1);
  else if (start >= 0 && !has(/^(-s$|<\(|\/dev\/stdin$)/)) addCommand(place, args.slice(start), 0);
  else if (input?.type === 'HereDoc') addScript(found, input.body.text, depth + 1);
  else if (input?.type === 'HereString') addScript(found, input.target?.value ?? '', depth + 1);
  else return has(/^--(version|help)$/);
  return true;
}

function addWrapped(place: Place, wrapper: string, args: Words, doubt: number): void {
  for (const [index, { value }] of args.entries()) {
    const takesScript = SCRIPT_TAKERS.test(wrapper) || /^-[cS]$/.test(args[index - 1]?.value ?? '');
    if (takesScript && /\s/.test(value)) addScript(place.found, value, place.depth + 1);
    else if (/^(-|\w+=)/.test(value)) continue;
    else if (
      addCommand(
        place,
        [...args.slice(index), ...(wrapper === 'xargs' ? [FROM_INPUT] : [])],
        doubt + operandsBefore(args, index),
      )
    )
      return;
  }
}

export function invocationsOf(command: string): Invocations {
  const found: Invocations = { commands: [], complete: true, wordsLeft: MAX_WORDS };
  addScript(found, command, 0);
  return found;
}

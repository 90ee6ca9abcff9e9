import { addTo, memoize } from '../collections';
import { invocationsOf } from './invocations';
import { asCmdlet } from './powershell';
import { fitsWord, fixedWord, operandsBefore, programOf, readPattern, type Shell, type Words } from './words';
import { TEXT_TAKERS } from './wrappers';

const SHORT_OPTIONS = /^-[a-zA-Z]+$/;

/** A command, taken apart once: a project may list a thousand patterns. */
interface Invocation {
  readonly words: Words;
  readonly program: string;
  /** Its arguments, also with an option and its value apart and together. */
  readonly spellings: readonly string[];
  /** The values that are attached to an option. */
  readonly attached: readonly string[];
  readonly shortOptions: string;
  /** The first letter of each long option, as "-r" is often spelt "--recursive" too. */
  readonly initials: string;
}

const invocationOf = memoize((words: Words): Invocation => {
  const args = words.slice(1).map(({ value }) => value);
  const found = (pattern: RegExp): string[] => args.flatMap((arg) => pattern.exec(arg)?.[1] ?? []);
  const short = found(/^-([a-zA-Z]+)/).join('');
  const together = args.flatMap((arg, index) =>
    arg.startsWith('-') && index + 1 < args.length
      ? [`${arg}=${args[index + 1]}`, arg + args[index + 1]]
      : [],
  );
  return {
    words,
    program: programOf(words[0]!),
    spellings: [...args, ...found(/^([^=]+)=/), ...together],
    attached: [...found(/^-[^=]+=(.+)/), ...[/^-\w(.+)/, /^-\w\w(.+)/, /^-\w{3}(.+)/].flatMap(found)],
    shortOptions: short + short.toLowerCase(),
    initials: found(/^--(.)/).join(''),
  };
});

function hasWord(given: Invocation, wanted: string, followsOption: boolean): boolean {
  const values = followsOption ? [...given.spellings, ...given.attached] : given.spellings;
  if (wanted === '*' || values.some((value) => fitsWord(wanted, value))) return true;
  if (SHORT_OPTIONS.test(wanted))
    return [...wanted.slice(1)].every((letter) => (given.shortOptions + given.initials).includes(letter));
  if (!/^--[\w-]+$/.test(wanted)) return false;
  const isShortened = (value: string): boolean => value.length > 3 && wanted.startsWith(value);
  return given.shortOptions.includes(wanted[2]!) || values.some(isShortened);
}

/** Whether an expansion stands where the wanted word could, as in `git $ACTION` but not in `git add "$FILE"`. */
function mayExpandTo({ words }: Invocation, wanted: string, place: number): boolean {
  const args = words.slice(1);
  if (wanted.startsWith('-')) return args.some(({ splits }) => splits);
  const first = args.findIndex(({ expands, value }) => expands && !value.startsWith('-'));
  return first >= 0 && operandsBefore(args, first) <= place;
}

/** Whether "git push" stands among the arguments of a program that may be a wrapper which we do not know. */
function mayWrap({ words, program }: Invocation, wantedProgram: string, rest: readonly string[]): boolean {
  if (!/^\w/.test(rest[0] ?? '') || TEXT_TAKERS.has(program)) return false;
  return words.some(
    (word, start) =>
      rest.every((wanted, index) => fitsWord(wanted, words[start + 1 + index]?.value ?? '')) &&
      fitsWord(wantedProgram, programOf(word)),
  );
}

function fits(given: Invocation, pattern: Words): boolean {
  const [first, ...rest] = pattern.map(({ value }) => value);
  const program = programOf(pattern[0]!);
  const hasArguments = (): boolean =>
    rest.every(
      (word, place) =>
        hasWord(given, word, rest[place - 1]?.startsWith('-') ?? false) || mayExpandTo(given, word, place),
    );
  if ((fitsWord(program, given.program) && hasArguments()) || mayWrap(given, program, rest)) return true;
  return (
    first!.startsWith('*') &&
    fitsWord([first, ...rest].join(' '), given.words.map(({ value }) => value).join(' '))
  );
}

/** A pattern asks in either shell, whichever it was written for. */
function formsOf(entry: string): Words[] {
  const { words } = readPattern(entry);
  if (words.length === 0) return [];
  // Even without `Bash(…)` around it, "git push:*" may mean "git push" with any arguments.
  const bare = words.map((word) => fixedWord(word.replace(/:\*$/, '')));
  const asWritten = entry.includes(':*') ? words.map(fixedWord) : undefined;
  return [bare, asWritten, asCmdlet(bare)].filter((form) => form !== undefined);
}

/** The pattern that a command fits; else whether it is certain to fit none. Doubt counts as a fit. */
export function findConfirmation(
  command: string,
  patterns: readonly string[],
  shell: Shell = 'bash',
): { pattern?: string; certain: boolean } {
  const { commands, complete } = invocationsOf(command, shell);
  const naming = new Map<string, Words[]>();
  for (const words of commands) for (const name of new Set(words.map(programOf))) addTo(naming, name, words);
  function isFitted(form: Words): boolean {
    const program = programOf(form[0]!);
    const candidates = form[0]!.value.includes('*') ? commands : (naming.get(program) ?? []);
    return candidates.some((words) => fits(invocationOf(words), form));
  }
  const pattern = patterns.find((entry) => formsOf(entry).some(isFitted));
  return { pattern, certain: complete };
}

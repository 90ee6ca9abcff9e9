import { invocationsOf } from './invocations';
import { fitsWord, operandsBefore, programOf, wordsOfPattern, type Words } from './words';

const SHORT_OPTIONS = /^-[a-zA-Z]+$/;

/** "-r" is often spelt "-R" or "--recursive" too. */
function optionLetters(word: string): string[] {
  if (SHORT_OPTIONS.test(word)) return [...word, ...word.toLowerCase()];
  return word.startsWith('--') ? ['-', word.charAt(2)] : [];
}

function hasWord(args: Words, wanted: string): boolean {
  // Claude Code's own rules write "git push:*" for "git push" with any arguments.
  const spellings = [wanted, `${wanted}=*`, wanted.replace(/:\*$/, '')];
  if (args.some(({ value }) => spellings.some((spelling) => fitsWord(spelling, value)))) return true;
  if (!SHORT_OPTIONS.test(wanted)) return wanted === '*';
  const given = args.flatMap(({ value }) => optionLetters(value));
  return [...wanted].every((letter) => given.includes(letter));
}

/** Whether an expansion stands where the wanted word could, as in `git $ACTION` but not in `git add "$FILE"`. */
function mayExpandTo(args: Words, wanted: string, place: number): boolean {
  if (wanted.startsWith('-')) return args.some(({ splits }) => splits);
  const first = args.findIndex(({ expands, value }) => expands && !value.startsWith('-'));
  return first >= 0 && operandsBefore(args, first) <= place;
}

/** The pattern is taken apart once, as a project may list a thousand and a command hold hundreds of programs. */
function testFor(rule: string): (words: Words) => boolean {
  const pattern = rule.replace(/^\s*Bash\((.*)\)\s*$/, '$1');
  const [first = '', ...rest] = wordsOfPattern(pattern);
  const wantedProgram = first
    .slice(first.lastIndexOf('/') + 1)
    .replace(/:\*$/, '')
    .toLowerCase();
  return (words) => {
    const [program, ...args] = words;
    const hasArguments = (): boolean =>
      rest.every((word, place) => hasWord(args, word) || mayExpandTo(args, word, place));
    if (fitsWord(wantedProgram, programOf(program!)) && hasArguments()) return true;
    return first.startsWith('*') && fitsWord(pattern, words.map(({ value }) => value).join(' '));
  };
}

/** The pattern that a command fits; else whether it is certain to fit none. Doubt counts as a fit. */
export function findConfirmation(
  command: string,
  patterns: readonly string[],
): { pattern?: string; certain: boolean } {
  const { commands, complete } = invocationsOf(command);
  const pattern = patterns.find((each) => each.trim() !== '' && commands.some(testFor(each)));
  return { pattern, certain: complete };
}

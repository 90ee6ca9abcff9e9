import type { FoldedText } from '../../text/fold';
import type { Span } from '../../text/span';
import { isAlphanumeric, isBlank, isLatin } from '../characters';
import { QUOTES, SENTENCE_OPENERS } from '../cues/layout';
import { englishClass } from '../wording/english-classes';

const MAX_REACH = 120;
/** The rest of a file's name, with more than its extension: "docsync.002.md", "docsync-old.sh". */
const FILE_ENDING = /[-_.]\w[\w.-]{0,60}\.[a-z]/y;

/** The start of "/" or "/oma:" before a keyword that is written as a slash command. */
function commandStart(text: string, start: number): number {
  let index = start - 1;
  if (text[index] === ':') {
    do index--;
    while (start - index < 40 && (isAlphanumeric(text.charCodeAt(index)) || text[index] === '-'));
  }
  if (text[index] !== '/') return start;
  const before = text.charCodeAt(index - 1);
  return isBlank(before) || '`"\'(*“‘「'.includes(text[index - 1]!) ? index : start;
}

/** Widens a keyword by what only dresses it up: a command prefix, and quotes or emphasis around it alone. */
export function withDecoration(text: string, occurrence: Span): Span {
  if (isBlank(text.charCodeAt(occurrence.start - 1))) return occurrence;
  let start = commandStart(text, occurrence.start);
  let { end } = occurrence;
  for (let layers = 0; layers < 6 && start > 0; layers++) {
    const mark = text[start - 1]!;
    const closer = '`*_'.includes(mark) ? mark : mark === '[' && text[end + 1] === '(' ? ']' : QUOTES[mark];
    // American style puts the full stop inside the quotes.
    const close = closer && (text[end] === '.' || text[end] === ',') ? end + 1 : end;
    if (!closer || text[close] !== closer) break;
    start--;
    end = close + 1;
  }
  return { start, end };
}

/** In "run docsync.then push" a space is missing; "docsync.then(" is code. */
function opensSentence(text: string, start: number): boolean {
  let end = start;
  while (end - start < MAX_REACH && isLatin(text.charCodeAt(end))) end++;
  return (isBlank(text.charCodeAt(end)) || text[end] === ',') && SENTENCE_OPENERS.has(text.slice(start, end));
}

/** Whether the characters that touch a keyword make it part of a path or of an expression. */
export function tokenKind(
  prompt: FoldedText,
  occurrence: Span,
  name: Span,
): 'path' | 'inline-code' | undefined {
  const { lower: text, cased } = prompt;
  const { start, end } = occurrence;
  if (isBlank(text.charCodeAt(start - 1)) && isBlank(text.charCodeAt(end))) return undefined;
  // A keyword such as ".py" is meant to be found in file names.
  if (text[start] === '.') return undefined;
  const before = text[name.start - 1];
  const beforeThat = text.charCodeAt(name.start - 2);
  const after = text[end];
  const afterThat = cased.charCodeAt(end + 1);
  if (before === '/' || before === '\\') return 'path';
  if (after === '/' || (after === '\\' && !isBlank(afterThat))) return 'path';
  if (after === '.' && isLatin(afterThat) && !opensSentence(text, end + 1)) return 'path';
  FILE_ENDING.lastIndex = end;
  if (after !== ' ' && FILE_ENDING.test(text)) return 'path';
  if (after === '@' && isLatin(afterThat)) return 'path';
  if (before === '.' && (isBlank(beforeThat) ? name.start === start : isLatin(beforeThat))) return 'path';
  if (before === '$' || (before === '-' && beforeThat === 0x2d)) return 'inline-code';
  if (before === '=' || (after === '=' && afterThat !== 0x3e)) return 'inline-code';
  if (after === '(' && (afterThat === 0x29 || afterThat === 0x22 || afterThat === 0x27)) return 'inline-code';
  if (name.start === start || text[name.start] === '/') return undefined;
  const isArgument = (before === '(' || before === '[') && isLatin(beforeThat);
  const isValue =
    before === ' ' && (beforeThat === 0x3d || (beforeThat === 0x3a && text[name.start - 3] === '"'));
  return isArgument || isValue || before === '{' ? 'inline-code' : undefined;
}

/** The stretch without white space that holds an occurrence. */
export function tokenAround(text: string, occurrence: Span): Span {
  let { start, end } = occurrence;
  while (occurrence.start - start < MAX_REACH && !isBlank(text.charCodeAt(start - 1))) start--;
  while (end - occurrence.end < MAX_REACH && !isBlank(text.charCodeAt(end))) end++;
  while (end > occurrence.end && '.,;:!?'.includes(text[end - 1]!)) end--;
  return { start, end };
}

/** "commit/push" names two steps, where "src/deploy" and "deploy/prod" name a folder. */
export function isListOfSteps(text: string, token: Span, keyword: Span): boolean {
  if (token.end - token.start > MAX_REACH / 2) return false;
  const [before, after] = [text.slice(token.start, keyword.start), text.slice(keyword.end, token.end)];
  const isWhole = (before === '' || before.endsWith('/')) && /^(?:$|\/|[가-힣])/.test(after);
  const others = `${before}${after}`.split('/').filter(Boolean);
  const isStep = (word: string): boolean =>
    /^(?:[가-힣]+|stage|stash|pr)$/.test(word) || /^(?:task|make|change)$/.test(englishClass(word));
  return isWhole && before !== '/' && !after.endsWith('/') && others.length > 0 && others.every(isStep);
}

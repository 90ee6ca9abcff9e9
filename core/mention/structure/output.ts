import type { Span } from '../../text/span';
import { isDigit } from '../characters';
import { isFunctionWord } from '../clause/english/read';

const MAX_LINE = 200;

const isMachineWord = (word: string): boolean =>
  word.startsWith('--') || [...word].some((mark) => '=|[{'.includes(mark) || isDigit(mark.charCodeAt(0)));

/** The line around an occurrence, if it is one of several and holds figures and symbols but no grammar. */
export function outputLineAround(text: string, { start, end }: Span): Span | undefined {
  const from = Math.max(0, start - MAX_LINE);
  const lineBreak = text.slice(from, start).lastIndexOf('\n');
  const rest = text.slice(end, end + MAX_LINE).trimEnd();
  const length = rest.indexOf('\n');
  if (lineBreak < 0 && length < 0) return undefined;
  const line = { start: from + lineBreak + 1, end: end + (length < 0 ? rest.length : length) };
  const before = text.slice(line.start, start).trim().split(' ');
  const words = [...before, ...text.slice(end, line.end).trim().split(' ')];
  // A terse order has figures too, but after its keyword: "2. deploy 2.1.0 eu-1".
  if (before.length < 2 || !before.slice(1).some(isMachineWord)) return undefined;
  const isProse = (word: string): boolean => isFunctionWord(word) || /[^ -~]|[,:.!?]$/.test(word);
  return words.filter(isMachineWord).length >= 3 && !words.some(isProse) ? line : undefined;
}

import type { Span } from '../../text/span';

const MAX_LINE = 200;
const MACHINE_WORD = /^--|[=|[{\d]/;
const PROSE_WORD =
  /^(?:the|an?|and|to|on|in|for|with|of|is|it|this|that|i|we|you|please|run)$|[^ -~]|[,:.!?]$/;

/** The line around an occurrence, if it is one of several and holds figures and symbols but no grammar. */
export function outputLineAround(text: string, { start, end }: Span): Span | undefined {
  const from = Math.max(0, start - MAX_LINE);
  const lineBreak = text.slice(from, start).lastIndexOf('\n');
  const rest = text.slice(end, end + MAX_LINE).trimEnd();
  const length = rest.indexOf('\n');
  if (lineBreak < 0 && length < 0) return undefined;
  const line = { start: from + lineBreak + 1, end: end + (length < 0 ? rest.length : length) };
  const before = text.slice(line.start, start).trim().split(' ');
  // A terse order has figures too, but after its keyword: "2. deploy 2.1.0 eu-1".
  if (!before.slice(1).some((word) => MACHINE_WORD.test(word))) return undefined;
  const words = [...before, ...text.slice(end, line.end).trim().split(' ')];
  const isOutput = words.filter((word) => MACHINE_WORD.test(word)).length >= 3;
  return isOutput && !words.some((word) => PROSE_WORD.test(word)) ? line : undefined;
}

import { lineEnd } from '../text/lines';
import type { Span } from '../text/span';
import type { Document } from './document';

/** The rest of an unquoted value's line, from a ` #` that YAML takes for the start of a comment. */
export function commentAfter({ text }: Document, { start, end }: Span): Span | undefined {
  const rest = text.slice(end, lineEnd(text, end));
  if (/["'|>[{]/.test(text[start] ?? '') || !/^[ \t]+#/.test(rest)) return undefined;
  return { start: end + rest.indexOf('#'), end: end + rest.trimEnd().length };
}

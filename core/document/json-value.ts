/** For callers that want a JSON file's value and no syntax tree. */
import { FileError } from '../errors';
import { lineColumns } from '../text/lines';
import { hasTooManyValues, parseJson } from './json';
import { isTooDeep } from './nesting';

interface Parsed {
  readonly value?: unknown;
  readonly error?: { readonly line: number; readonly message: string };
}

/** The value, or why there is none. */
export function readJson(text: string): Parsed {
  try {
    const value: unknown = hasTooManyValues(text) ? undefined : JSON.parse(text);
    if (value !== undefined && !isTooDeep(value)) return { value };
  } catch {
    // Our own parser is slower, but allows comments and names the line of a fault.
  }
  const { value, error } = parseJson(text);
  return error
    ? { error: { line: lineColumns(text)(error.span.start).line, message: error.message } }
    : { value };
}

/** `undefined` for an absent file. Throws for one that cannot be read. */
export function jsonValue(file: string, text: string | undefined): unknown {
  if (text === undefined) return undefined;
  const { value, error } = readJson(text);
  if (error) throw new FileError(`${file}:${error.line}`, error.message);
  return value;
}

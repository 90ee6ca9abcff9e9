import { isTooDeep } from '../core/document/nesting';
import type { Io } from './io';
import type * as LenientJson from './parts/lenient-json';

/** A JSON file's value, or why it has none. The parser that allows comments is loaded only for a file that needs it. */
export function readJson(io: Io, text: string): LenientJson.Parsed {
  try {
    const value: unknown = JSON.parse(text);
    if (!isTooDeep(value)) return { value };
  } catch {
    // The lenient parser either reads it or names the line.
  }
  return io.load<typeof LenientJson>('lenient-json').parse(text);
}

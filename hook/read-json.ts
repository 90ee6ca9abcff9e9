import { isTooDeep } from '../core/document/nesting';
import { FileError } from '../core/errors';
import type { HookContext } from './feature';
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

/** `undefined` for an absent file. Throws for one that cannot be read. */
export function jsonValue(io: Io, file: string, text: string | undefined): unknown {
  if (text === undefined) return undefined;
  const { value, error } = readJson(io, text);
  if (error) throw new FileError(`${file}:${error.line}`, error.message);
  return value;
}

export function readProjectJson({ io, root }: HookContext, file: string): unknown {
  return jsonValue(io, file, io.readProjectFile(root, file));
}

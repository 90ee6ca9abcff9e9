import { platform } from '#platform';
import { MAX_PROMPT_BYTES } from '../core/limits';
import { parseFields, type Fields } from '../core/session/fields';

export interface Input {
  readonly text: string;
  /** If the text is a JSON object. */
  readonly fields?: Fields;
}

/** JSON can spell one byte of a prompt in six. */
const MAX_INPUT_BYTES = 8 * MAX_PROMPT_BYTES;
const USUAL_INPUT_BYTES = 32 * 1024;
/** Each try reads all the input so far, and a prompt of braces would cause one for every piece of it. */
const MOST_EARLY_TRIES = 8;

function inputOf(bytes: Uint8Array): Input {
  const text = platform.decode(bytes);
  return { text, fields: parseFields(text.trimStart()) };
}

function endsWithBrace(bytes: Uint8Array): boolean {
  return platform.decode(bytes.subarray(-8)).trimEnd().endsWith('}');
}

/** Reads stdin until it holds a whole JSON object or ends, as some hosts leave it open. `undefined` past the limit. */
export function readInput(): Input | undefined {
  let buffer = new Uint8Array(USUAL_INPUT_BYTES);
  for (let length = 0, tries = 0; length < MAX_INPUT_BYTES;) {
    if (length === buffer.length) {
      const full = buffer;
      buffer = new Uint8Array(Math.min(length * 8, MAX_INPUT_BYTES));
      buffer.set(full);
    }
    const count = platform.readInput(buffer.subarray(length));
    length += count;
    const bytes = buffer.subarray(0, length);
    if (count === 0) return inputOf(bytes);
    const input = endsWithBrace(bytes) && tries++ < MOST_EARLY_TRIES ? inputOf(bytes) : undefined;
    if (input?.fields) return input;
  }
  return undefined;
}

/** Turns QuickJS's error numbers into errors such as Node throws, and wraps the calls that may stop short. */
import * as os from 'qjs:os';
import * as std from 'qjs:std';

export const isWindows = os.platform === 'win32';

export function systemError(error: number, action: string): Error {
  const code = Object.keys(glue.errors).find((name) => glue.errors[name] === error) ?? 'UNKNOWN';
  return Object.assign(new Error(`${code}: ${std.strerror(error).toLowerCase()}, ${action}`), { code });
}

export function checked(result: number, action: string): number {
  if (result < 0) throw systemError(-result, action);
  return result;
}

export function valueOf<Value>([value, error]: Attempt<Value>, action: string): Value {
  if (error) throw systemError(error, action);
  return value;
}

/** A pipe may have been set not to wait. A closed one counts as the end. */
function whenReady(transfer: () => number, action: string): number {
  let count: number;
  while ((count = transfer()) === -glue.errors.EAGAIN!) os.sleep(1);
  return count === -glue.errors.EPIPE! ? 0 : checked(count, action);
}

export function readSome(descriptor: number, into: Uint8Array): number {
  return whenReady(() => os.read(descriptor, into.buffer, into.byteOffset, into.length), 'read');
}

export function writeAll(descriptor: number, { buffer, byteOffset, length }: Uint8Array): void {
  for (let done = 0, count = 1; done < length && count > 0; done += count)
    count = whenReady(() => os.write(descriptor, buffer, byteOffset + done, length - done), 'write');
}

export function encode(text: string): Uint8Array {
  return new Uint8Array(glue.encode(text.toWellFormed()));
}

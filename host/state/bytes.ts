import { closeSync, openSync, readSync } from 'node:fs';

/** Fresh memory costs more than the read that fills it. */
let buffer = Buffer.alloc(0);

/** The result is good until the next call. */
export function readBytes(path: string, start: number, end: number): Buffer {
  if (buffer.length < end - start) buffer = Buffer.allocUnsafeSlow(end - start);
  const descriptor = openSync(path, 'r');
  try {
    return buffer.subarray(0, readSync(descriptor, buffer, 0, end - start, start));
  } finally {
    closeSync(descriptor);
  }
}

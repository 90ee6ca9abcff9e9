import { closeSync, openSync, readSync } from 'node:fs';

export function readBytes(path: string, start: number, end: number): Buffer {
  const buffer = Buffer.allocUnsafeSlow(end - start);
  const descriptor = openSync(path, 'r');
  try {
    return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start));
  } finally {
    closeSync(descriptor);
  }
}

import { appendFileSync, mkdirSync, readSync, renameSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MAX_PROMPT_BYTES } from '../core/limits';
import { configFolder, findRoot, statOf } from '../host/locations';
import { errorCode, readText, readTextInside } from '../host/read-text';
import type { Io } from './io';

/** JSON can spell one byte of a prompt in six. */
const MAX_INPUT_BYTES = 8 * MAX_PROMPT_BYTES;
const USUAL_INPUT_BYTES = 32 * 1024;
const MAX_LOG_BYTES = 512 * 1024;

/** Stdio is used by descriptor: setting up Node's streams would cost more than all the rest of the hook. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) === 'EOF' || errorCode(error) === 'EPIPE') return 0;
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export const nodeIo: Omit<Io, 'load'> = {
  env: (name) => process.env[name],

  readInput() {
    let buffer = Buffer.allocUnsafeSlow(USUAL_INPUT_BYTES);
    for (let length = 0; length < MAX_INPUT_BYTES;) {
      if (length === buffer.length) buffer = Buffer.concat([buffer], Math.min(length * 8, MAX_INPUT_BYTES));
      const count = whenReady(() => readSync(0, buffer, length, buffer.length - length, null));
      if (count === 0) return buffer.toString('utf8', 0, length);
      length += count;
    }
    return undefined;
  },

  write(stream, text) {
    const bytes = Buffer.from(text);
    for (let offset = 0, count = 1; offset < bytes.length && count > 0; offset += count) {
      count = whenReady(() => writeSync(stream === 'stdout' ? 1 : 2, bytes, offset));
    }
  },

  projectRoot: (eventFolder) => findRoot(process.env.CLAUDE_PROJECT_DIR || eventFolder || process.cwd()),
  readProjectFile: readTextInside,
  readUserFile: (path) => readText(join(configFolder(), path)),
  readToolFile: readText,

  appendDebugLog(line) {
    const path = join(configFolder(), 'logs', 'oma-triggers.log');
    mkdirSync(dirname(path), { recursive: true });
    if ((statOf(path)?.size ?? 0) > MAX_LOG_BYTES) renameSync(path, `${path}.1`);
    appendFileSync(path, `${line}\n`, { mode: 0o600 });
  },
};

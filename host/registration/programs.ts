import { execFile } from 'node:child_process';
import { delimiter, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { statOf } from '../locations';

export const VERSION = /(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){2}/;

/** A relative folder on PATH could be a cloned project's. */
export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, process.platform === 'win32' ? `${name}.exe` : name))
    .find((path) => statOf(path)?.isFile());
}

/** Empty if the program fails. */
export async function outputOf(program: string, args: readonly string[]): Promise<string> {
  try {
    const env = { ...process.env, NODE_OPTIONS: undefined, ELECTRON_RUN_AS_NODE: '1' };
    return (await promisify(execFile)(program, args, { env, timeout: 10_000, windowsHide: true })).stdout;
  } catch {
    return '';
  }
}

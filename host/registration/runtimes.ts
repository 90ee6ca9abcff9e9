import isOlder from 'semver/functions/lt';
import type { Runtimes } from '../../core/registration/launcher';
import { statOf } from '../locations';
import { forShell } from './paths';
import { findProgram, outputOf, VERSION } from './programs';

const OLDEST_NODE = '20.0.0';

export const isThere = (runtime: string | undefined): boolean =>
  runtime !== undefined && statOf(runtime) !== undefined;

export function hasRuntime({ recorded, editor }: Runtimes): boolean {
  return [recorded, editor, findProgram('node')].some(isThere);
}

/** An editor's runtime starts slowly and moves with each update, so it comes last unless PATH's Node is unfit. */
export async function chooseRuntimes(fromEditor: boolean, previous: Runtimes = {}): Promise<Runtimes> {
  const own = forShell(process.execPath);
  if (!fromEditor) return { recorded: own, editor: previous.editor };
  const node = findProgram('node');
  // Node itself is asked for its path, which skips the shim of a version manager.
  const output = node && (await outputOf(node, ['-p', 'process.versions.node + "\\n" + process.execPath']));
  const [version = '', path] = output?.split(/\r?\n/) ?? [];
  if (path && VERSION.test(version) && !isOlder(version, OLDEST_NODE))
    return { recorded: forShell(path), editor: own };
  return { recorded: isThere(previous.recorded) ? previous.recorded : node && own, editor: own };
}

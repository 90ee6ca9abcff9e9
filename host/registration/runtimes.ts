/** Which program runs the hook, and whether a shell stands before it. */
import { t } from '@vscode/l10n';
import isOlder from 'semver/functions/lt';
import { UserError } from '../../core/errors';
import { takesArgs, type Start } from '../../core/registration/groups';
import type { Runtimes } from '../../core/registration/launcher';
import { nativeHookPath } from '../native-hook';
import { forShell, ownPath } from './paths';
import { findProgram, outputOf, posixShell, VERSION } from './programs';

const OLDEST_NODE = '20.0.0';

/** The real path of a Node.js, past any version manager's shim. `undefined` if it is too old or cannot start. */
export async function workingNode(program: string | undefined): Promise<string | undefined> {
  const output =
    program && (await outputOf(program, ['-p', 'process.versions.node + "\\n" + process.execPath']));
  const [version = '', path] = output?.split(/\r?\n/) ?? [];
  return path && VERSION.test(version) && !isOlder(version, OLDEST_NODE) ? forShell(path) : undefined;
}

/** An editor's runtime starts slowly and moves with each update, so it comes last unless PATH's Node is unfit. */
export async function chooseRuntimes(fromEditor: boolean, previous: Runtimes = {}): Promise<Runtimes> {
  const own = forShell(process.execPath);
  if (!fromEditor) return { recorded: own, editor: previous.editor };
  const onPath = findProgram('node');
  const recorded = (await workingNode(onPath)) ?? (await workingNode(previous.recorded)) ?? (onPath && own);
  return { recorded, editor: own };
}

/**
 * The start that needs no shell, for Windows: there Claude Code falls back on PowerShell, which cannot read our
 * launcher. A Claude Code too old for it always has Git Bash.
 */
export function directStart(
  native: boolean,
  { recorded, editor }: Runtimes,
  claudeVersion: string | undefined,
): Start | undefined {
  if (process.platform !== 'win32' || (posixShell() && !takesArgs(claudeVersion))) return undefined;
  // An editor runs as Node only with a variable set, which takes a shell.
  const node = recorded === editor ? undefined : recorded;
  if (native) return { command: forShell(ownPath(nativeHookPath())), args: node ? [node] : [] };
  if (node) return { command: node, args: [forShell(ownPath('hook.js'))] };
  if (posixShell()) return undefined;
  throw new UserError(
    t('The hook needs Node.js 20 or later on this machine. Install it, then register again.'),
  );
}

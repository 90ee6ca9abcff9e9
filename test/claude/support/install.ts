import { join } from 'node:path';
import { installPeer } from '../../../bench/peers';
import { condaPackage } from '../../../scripts/cache-folder';

export const PINNED_VERSION = '2.1.358';
/** It ignores a whole settings file for one event that it does not know. */
export const OLD_VERSION = '2.1.73';

const PACKAGE = '@anthropic-ai/claude-code';

/** Claude Code is too large to be a dependency, so it goes into the cache folder. Returns the tests' variables. */
export function installClaude() {
  const native = `${installPeer(PACKAGE, PINNED_VERSION, 'claude')}-${process.platform}-${process.arch}`;
  return {
    CLAUDE_PROGRAM: join(native, 'claude'),
    POWERSHELL_PROGRAM: condaPackage('powershell', 'bin/pwsh'),
    OLD_CLAUDE_PROGRAM: join(installPeer(PACKAGE, OLD_VERSION, 'claude-old'), 'cli.js'),
  };
}

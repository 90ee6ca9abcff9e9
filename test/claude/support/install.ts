import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const PINNED_VERSION = '2.1.358';
/** It ignores a whole settings file for one event that it does not know. */
export const OLD_VERSION = '2.1.73';

function install(folder, version) {
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'oma-triggers', folder);
  const scope = join(prefix, 'node_modules/@anthropic-ai');
  const manifest = join(scope, 'claude-code/package.json');
  if (!existsSync(manifest) || JSON.parse(readFileSync(manifest, 'utf8')).version !== version) {
    const options = ['--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund'];
    execFileSync('npm', ['install', ...options, `@anthropic-ai/claude-code@${version}`], {
      stdio: 'inherit',
    });
  }
  return scope;
}

/** Claude Code is too large to be a dependency, so it goes into the cache folder. Returns the tests' variables. */
export function installClaude() {
  return {
    CLAUDE_PROGRAM: join(
      install('claude', PINNED_VERSION),
      `claude-code-${process.platform}-${process.arch}/claude`,
    ),
    OLD_CLAUDE_PROGRAM: join(install('claude-old', OLD_VERSION), 'claude-code/cli.js'),
  };
}

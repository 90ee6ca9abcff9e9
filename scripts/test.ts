/** Runs the given test files, or all but the suites that need a real editor or Claude Code. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function allTests(): string[] {
  return readdirSync('test', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.test.ts') && !/^(editor|claude)[\\/]/.test(path))
    .map((path) => join('test', path));
}

const chosen = process.argv.slice(2);
// No test may see the developer's own Claude Code settings.
const home = mkdtempSync(join(tmpdir(), 'oma-home-'));
const env: NodeJS.ProcessEnv = {
  ...process.env,
  HOME: home,
  USERPROFILE: home,
  CLAUDE_CONFIG_DIR: join(home, '.claude'),
  CLAUDE_PROJECT_DIR: undefined,
  OMA_DISABLE_TRIGGERS: undefined,
  NODE_EXTRA_CA_CERTS: undefined,
  LC_ALL: 'C.UTF-8',
};
const { status } = spawnSync(
  process.execPath,
  ['--import', 'tsx', '--test', '--test-reporter=spec', ...(chosen.length > 0 ? chosen : allTests())],
  { env, stdio: 'inherit' },
);
rmSync(home, { recursive: true, force: true });
process.exitCode = status ?? 1;

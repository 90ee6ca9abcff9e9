/** Runs the given test files, or all in this folder, against the real Claude Code and a mock of its API. */
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { installClaude } from './support/install';

/** A command prefix that leaves only loopback reachable, where this system can do that. */
function isolation() {
  const inside = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  for (const flags of ['-n', '-rn']) {
    if (spawnSync('unshare', [flags, ...inside, 'true']).status === 0) return ['unshare', flags, ...inside];
  }
  console.log('No network namespace can be made here, so only its settings keep Claude Code offline.');
  return [];
}

const chosen = process.argv.slice(2);
const all = readdirSync(__dirname)
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => join(__dirname, name));
const script = (path) => [process.execPath, '--import', 'tsx', path];

const [node, ...build] = script('scripts/build.ts');
execFileSync(node, build, { stdio: 'inherit' });
const env = { ...process.env, ...installClaude() };
const [program, ...args] = [
  ...isolation(),
  ...script('scripts/test.ts'),
  ...(chosen.length > 0 ? chosen : all),
];
process.exitCode = spawnSync(program, args, { env, stdio: 'inherit' }).status ?? 1;

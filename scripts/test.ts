/** Runs the given test files, or all but the suites that need a real editor, Claude Code or the native hook. */
import { spawnSync } from 'node:child_process';
import { filesBelow, prepareTestRun } from './test-run';

const chosen = process.argv.slice(2);
const all = filesBelow(['test'], '.test.ts').filter(
  (path) => !/^test[\\/](editor|claude|native)[\\/]/.test(path),
);
const { args, env } = prepareTestRun();
const files = chosen.length > 0 ? chosen : all;
process.exitCode = spawnSync(process.execPath, [...args, ...files], { env, stdio: 'inherit' }).status ?? 1;

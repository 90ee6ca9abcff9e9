/** Runs the Action's steps as GitHub's runner does. */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { REPOSITORY, writeFiles } from '../support/sandbox';

export const ours = (path) => readFileSync(join(REPOSITORY, path), 'utf8');
const action = parse(ours('action.yml'));
export const [buildStep, reviewStep] = action.runs.steps;
export const needsShell = { skip: process.platform === 'win32' && 'needs a POSIX shell' };

export async function runStep(box, step, { inputs = {}, env = {} } = {}) {
  const valueOf = (text) =>
    text
      .replace(/\$\{\{ inputs\.(\S+) \}\}/g, (_, name) => inputs[name] ?? action.inputs[name].default)
      .replace('${{ github.token }}', 'made-up-token');
  const [summary, output] = ['summary', 'output'].map((name) => join(box.folder, name));
  writeFiles(box.folder, { summary: '', output: '' });
  const args = ['--noprofile', '--norc', '-eo', 'pipefail', '-c', valueOf(step.run)];
  const { code, stdout, stderr } = await promisify(execFile)('bash', args, {
    cwd: box.root,
    env: {
      ...box.env,
      GITHUB_ACTION_PATH: REPOSITORY,
      GITHUB_STEP_SUMMARY: summary,
      GITHUB_OUTPUT: output,
      RUNNER_TEMP: box.folder,
      ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, text]) => [name, valueOf(text)])),
      ...env,
    },
  }).catch((failure) => failure);
  return { status: code ?? 0, stdout, stderr, summary: box.read(summary), output: box.read(output) };
}

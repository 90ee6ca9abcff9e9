import assert from 'node:assert/strict';
import { chmodSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { CLI, needsRegistry, npmSettings, REPOSITORY, writeFiles } from '../support/sandbox';
import { repository } from './repository';

const TABLE = '.omao/triggers.json';
const TESTS = '.omao/triggers.test.yaml';
const ours = (path) => readFileSync(join(REPOSITORY, path), 'utf8');
const action = parse(ours('action.yml'));
const [buildStep, reviewStep] = action.runs.steps;
const ship = { keywords: ['ship-it'], command: '/ship', context_hints: ['staging'] };
const table = (...triggers) => ({ [TABLE]: { triggers } });
const needsShell = { skip: process.platform === 'win32' && 'needs a POSIX shell' };

/** Runs a step as GitHub's runner does. */
function runStep(box, step, { inputs = {}, env = {} } = {}) {
  const valueOf = (text) =>
    text.replace(/\$\{\{ inputs\.(\S+) \}\}/g, (_, name) => inputs[name] ?? action.inputs[name].default);
  const [summary, output] = ['summary', 'output'].map((name) => join(box.folder, name));
  writeFiles(box.folder, { summary: '', output: '' });
  const result = box.run('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', valueOf(step.run)], {
    timeout: 600_000,
    env: {
      GITHUB_ACTION_PATH: REPOSITORY,
      GITHUB_STEP_SUMMARY: summary,
      GITHUB_OUTPUT: output,
      RUNNER_TEMP: box.folder,
      ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, text]) => [name, valueOf(text)])),
      ...env,
    },
  });
  return { ...result, summary: box.read(summary), output: box.read(output) };
}

/** A pull request's checkout, whose base branch has moved on since the branch left it. */
function pullRequest(before, after, branch = 'main') {
  const box = repository(before);
  box.git('checkout', '--quiet', '-b', 'topic');
  box.commit(after);
  box.git('checkout', '--quiet', 'main');
  const moved = box.commit({
    'later.oma.yaml': { plugin: 'later', triggers: [{ keywords: ['later-on'], command: '/later' }] },
  });
  box.git('update-ref', `refs/remotes/origin/${branch}`, moved);
  box.git('checkout', '--quiet', '--detach', 'topic');
  return box;
}

test('writes what the pull request alone changes to the job summary', needsShell, () => {
  const branch = '$(touch${IFS}oops)`id`;\'"';
  const box = pullRequest(table(ship), table({ ...ship, context_hints: [] }), branch);
  const { status, stdout, summary, output } = runStep(box, reviewStep, { env: { GITHUB_BASE_REF: branch } });
  assert.equal(status, 0, stdout);
  assert.match(summary, /^## .*routing changes\n\n### Risks\n\n- The guard of `\/ship` is weakened/);
  assert.ok(summary.includes(branch) && !summary.includes('/later'));
  assert.equal(box.read(/^report=(.*)\n$/.exec(output)[1]), summary);
  assert.equal(box.git('status', '--porcelain'), '');
});

test('annotates findings and failed cases in a subfolder, fails, and still compares', needsShell, () => {
  const box = pullRequest(
    { [`my app/${TABLE}`]: { triggers: [ship] } },
    {
      [`my app/${TABLE}`]: { triggers: [ship, { keywords: ['x-ray'], command: '/a\n::warning::oops' }] },
      [`my app/${TESTS}`]: { cases: [{ prompt: 'ship-it\n::warning::oops', expect: '/ship' }] },
    },
  );
  const { status, stdout, summary } = runStep(box, reviewStep, {
    inputs: { project: 'my app', base: 'main' },
  });
  assert.equal(status, 1);
  assert.match(stdout, /^::error file=my app\/\.omao\/triggers\.json,.*title=unsafe-command::/m);
  assert.match(stdout, /^::error file=my app\/\.omao\/triggers\.test\.yaml,.*expected \/ship/m);
  assert.doesNotMatch(stdout, /^::warning::/m);
  assert.match(summary, /### New findings/);
});

test('without a base it only checks, and max-warnings can fail it', needsShell, () => {
  const box = repository({ ...table(), 'a.oma.yaml': { plugin: 'a', triggers: [ship] } });
  box.write({ '.omao/oma-triggers.json': { rules: { schema: 'off' } } });
  const { status, summary, output } = runStep(box, reviewStep);
  assert.deepEqual([status, summary, output], [0, '', '']);
  assert.equal(runStep(box, reviewStep, { inputs: { 'max-warnings': '0' } }).status, 1);
});

test('in a shallow clone it says what to do, with workflow commands off', needsShell, () => {
  const box = repository(table(ship));
  box.commit();
  box.git('clone', '--quiet', '--depth', '1', `file://${box.root}`, 'clone');
  const { status, stdout } = runStep(box, reviewStep, {
    inputs: { project: 'clone' },
    env: { GITHUB_BASE_REF: 'next' },
  });
  assert.equal(status, 1);
  assert.match(stdout, /^::stop-commands::(\S+)\n.*fetch-depth: 0.*\n::\1::\n$/m);
});

test('builds from a checkout that has no dist/', needsRegistry, () => {
  const box = repository(table(ship));
  const checkout = join(box.folder, 'action');
  box.git('-C', REPOSITORY, 'checkout-index', '--all', `--prefix=${checkout}/`);
  const env = { ...npmSettings, GITHUB_ACTION_PATH: checkout, NODE_ENV: 'production' };
  const { status, stderr } = runStep(box, buildStep, { env });
  assert.equal(status, 0, stderr);
  assert.match(runStep(box, reviewStep, { env, inputs: { base: 'main' } }).summary, /no change in routing/);
});

const cache = process.env.XDG_CACHE_HOME ?? join(userInfo().homedir, '.cache');
const actionlint = [...process.env.PATH.split(delimiter), join(cache, 'oma-triggers/actionlint/bin')]
  .map((folder) => join(folder, 'actionlint'))
  .find((path) => existsSync(path));

test(
  'actionlint accepts the example workflow and the action',
  { skip: !actionlint && 'actionlint is absent' },
  () => {
    // It reads an action's metadata only if the action is local.
    const workflow = ours('examples/ci/triggers.yml').replace('your-org/oma-triggers@main', './action');
    const lint = (text) =>
      repository({ '.github/workflows/triggers.yml': text, 'action/action.yml': ours('action.yml') }).run(
        actionlint,
        [],
      );
    const { status, stdout, stderr } = lint(workflow);
    assert.equal(status, 0, stdout + stderr);
    assert.match(
      lint(workflow.replace('max-warnings', 'most-warnings')).stdout,
      /"most-warnings" is not defined/,
    );
  },
);

test('the pre-commit recipe judges what is staged', needsShell, () => {
  const box = repository({
    ...table(ship),
    [TESTS]: { cases: [{ prompt: 'ship-it to staging', expect: '/ship' }] },
  });
  cpSync(join(REPOSITORY, 'examples/ci/pre-commit'), join(box.root, '.git/hooks/pre-commit'));
  writeFiles(box.home, { 'oma-triggers': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  chmodSync(join(box.home, 'oma-triggers'), 0o755);
  const commit = () =>
    box.run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Change'], {
      env: { PATH: box.home + delimiter + process.env.PATH },
    });

  box.write(table({ ...ship, command: '/other' }));
  box.git('add', '--all');
  box.write(table({ ...ship, description: 'Ships.' }));
  const refused = commit();
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /expected \/ship, got \/other/);
  box.git('add', '--all');
  assert.equal(commit().status, 0);
});

import assert from 'node:assert/strict';
import { chmodSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { CLI, needsRegistry, npmSettings, REPOSITORY, writeFiles } from '../support/sandbox';
import { repository } from './repository';
import { buildStep, needsShell, ours, reviewStep, runStep } from './runner';

const TABLE = '.omao/triggers.json';
const TESTS = '.omao/triggers.test.yaml';
const ship = { keywords: ['ship-it'], command: '/ship', context_hints: ['staging'] };
const table = (...triggers) => ({ [TABLE]: { triggers } });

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

test('writes what the pull request alone changes to the job summary', needsShell, async () => {
  const branch = '$(touch${IFS}oops)`id`;\'"';
  const box = pullRequest(table(ship), table({ ...ship, context_hints: [] }), branch);
  const { status, stdout, summary, output } = await runStep(box, reviewStep, {
    env: { GITHUB_BASE_REF: branch },
  });
  assert.equal(status, 0, stdout);
  assert.match(summary, /^## .*routing changes\n\n### Risks\n\n- The guard of `\/ship` is weakened/);
  assert.ok(summary.includes(branch) && !summary.includes('/later'));
  assert.equal(box.read(/^report=(.*)\n$/.exec(output)[1]), summary);
  assert.equal(box.git('status', '--porcelain'), '');
});

test(
  'annotates findings and failed cases in a subfolder, fails, and still compares',
  needsShell,
  async () => {
    const box = pullRequest(
      { [`my app/${TABLE}`]: { triggers: [ship] } },
      {
        [`my app/${TABLE}`]: { triggers: [ship, { keywords: ['x-ray'], command: '/a\n::warning::oops' }] },
        [`my app/${TESTS}`]: { cases: [{ prompt: 'ship-it\n::warning::oops', expect: '/ship' }] },
      },
    );
    const { status, stdout, summary } = await runStep(box, reviewStep, {
      inputs: { project: 'my app', base: 'main' },
    });
    assert.equal(status, 1);
    assert.match(stdout, /^::error file=my app\/\.omao\/triggers\.json,.*title=unsafe-command::/m);
    assert.match(stdout, /^::error file=my app\/\.omao\/triggers\.test\.yaml,.*expected \/ship/m);
    assert.doesNotMatch(stdout, /^::warning::/m);
    assert.match(summary, /### New findings/);
  },
);

test('without a base it only checks, and max-warnings can fail it', needsShell, async () => {
  const box = repository({ ...table(), 'a.oma.yaml': { plugin: 'a', triggers: [ship] } });
  box.write({ '.omao/oma-triggers.json': { rules: { schema: 'off' } } });
  const { status, summary, output } = await runStep(box, reviewStep);
  assert.deepEqual([status, output], [0, '']);
  assert.match(summary, /^## Triggers\n\n### Findings\n.*\n.*stale-compiled/);
  assert.equal((await runStep(box, reviewStep, { inputs: { 'max-warnings': '0' } })).status, 1);
});

test('in a shallow clone it says what to do, with workflow commands off', needsShell, async () => {
  const box = repository(table(ship));
  box.commit();
  box.git('clone', '--quiet', '--depth', '1', `file://${box.root}`, 'clone');
  const { status, stdout } = await runStep(box, reviewStep, {
    inputs: { project: 'clone' },
    env: { GITHUB_BASE_REF: 'next' },
  });
  assert.equal(status, 1);
  assert.match(stdout, /^::stop-commands::(\S+)\n.*fetch-depth: 0.*\n::\1::\n$/m);
});

test('builds from a checkout that has no dist/', needsRegistry, async () => {
  const box = repository(table(ship));
  const checkout = join(box.folder, 'action');
  box.git('-C', REPOSITORY, 'checkout-index', '--all', `--prefix=${checkout}/`);
  const env = { ...npmSettings, GITHUB_ACTION_PATH: checkout, NODE_ENV: 'production' };
  const { status, stderr } = await runStep(box, buildStep, { env });
  assert.equal(status, 0, stderr);
  assert.match(
    (await runStep(box, reviewStep, { env, inputs: { base: 'main' } })).summary,
    /no change in routing/,
  );
});

test('the summary lists every new finding, and only counts the old ones', needsShell, async () => {
  const unsafe = (count) =>
    table(
      ...Array.from({ length: count }, (_, index) => ({
        keywords: [`k${index}x`],
        command: `/c${index}; x`,
      })),
    );
  const { stdout, summary, output } = await runStep(pullRequest(unsafe(3), unsafe(603)), reviewStep, {
    inputs: { base: 'main' },
  });
  for (const text of [stdout, summary]) assert.equal(text.match(/unsafe-command/g).length, 600);
  assert.match(summary, /Left out, as `main` has them too: 3\./);
  assert.ok(readFileSync(/^report=(.*)/.exec(output)[1], 'utf8').length < 65_536);
});

test('a failing case fails it under any name, even if the base has that file', needsShell, async () => {
  for (const name of ['triggers.test.yml', 'triggers.tests.yaml']) {
    const box = repository({ [`.omao/${name}`]: { cases: [{ prompt: 'hello', expect: '/greet' }] } });
    const { status, summary } = await runStep(box, reviewStep, { inputs: { base: 'main' } });
    assert.equal(status, 1);
    assert.match(summary, /### Failed cases|Rename it/);
  }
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

/** Installs the example, and gives a way to commit through it. */
function withPreCommit(box) {
  cpSync(join(REPOSITORY, 'examples/ci/pre-commit'), join(box.root, '.git/hooks/pre-commit'));
  writeFiles(box.home, { 'oma-triggers': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  chmodSync(join(box.home, 'oma-triggers'), 0o755);
  return (...args) =>
    box.run(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Change', ...args],
      {
        env: { PATH: box.home + delimiter + process.env.PATH },
      },
    );
}

test('the pre-commit recipe judges what is staged', needsShell, () => {
  const box = repository({
    ...table(ship),
    [TESTS]: { cases: [{ prompt: 'ship-it to staging', expect: '/ship' }] },
  });
  const commit = withPreCommit(box);
  box.write(table({ ...ship, command: '/other' }));
  box.git('add', '--all');
  box.write(table({ ...ship, description: 'Ships.' }));
  const refused = commit();
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /expected \/ship, got \/other/);
  box.git('add', '--all');
  assert.equal(commit().status, 0);
});

test(
  'the pre-commit recipe sees a plugin that is a submodule, and minds only new findings',
  needsShell,
  () => {
    const source = (plugin) => ({
      version: 1,
      plugin,
      triggers: [{ id: plugin, keywords: [`${plugin}-now`], command: `/${plugin}` }],
    });
    const box = repository({
      'ops/ops.oma.yaml': source('ops'),
      '.claude/settings.json': '{',
      [TESTS]: { cases: [{ prompt: 'pay-now', expect: '/pay' }] },
    });
    const plugin = repository({ 'pay.oma.yaml': source('pay') });
    box.git('-c', 'protocol.file.allow=always', 'submodule', 'add', plugin.root, 'my plugins/pay');
    box.commit();
    const commit = withPreCommit(box);
    const assertCommits = (expected) => {
      box.git('add', '--all');
      const { status, stderr } = commit();
      assert.equal(status, expected, stderr);
    };
    box.write({ '.omao/oma-triggers.json': {} });
    assertCommits(0);
    box.cli(['compile']);
    assertCommits(0);
    box.git('rm', '--quiet', 'ops/ops.oma.yaml');
    assertCommits(1);
    box.cli(['compile']);
    assert.equal(commit('--all').status, 0);
  },
);

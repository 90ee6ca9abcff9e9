import assert from 'node:assert/strict';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { repository } from './repository';

const TABLE = '.omao/triggers.json';
const source = (plugin) => ({
  plugin,
  triggers: [{ id: plugin, keywords: [`${plugin}-now`], command: `/${plugin}` }],
});

function compiled() {
  const box = repository({ 'ops/ops.oma.yaml': source('ops'), 'pay/pay.oma.yaml': source('pay') });
  assert.equal(box.cli(['compile']).status, 0);
  box.commit();
  return { ...box, table: box.read(TABLE) };
}

function withSubmodule() {
  const box = compiled();
  box.git('rm', '-r', '--quiet', 'pay');
  const plugin = repository({ 'pay.oma.yaml': source('pay') });
  box.git('-c', 'protocol.file.allow=always', 'submodule', 'add', plugin.root, 'pay');
  box.commit();
  return box;
}

function assertKeeps(box, status, cause) {
  const result = box.cli(['compile']);
  assert.match(result.stdout + result.stderr, cause);
  assert.equal(result.status, status);
  assert.equal(box.read(TABLE), box.table);
}

test('compile reads the source of a plugin that is a submodule', () => {
  assertKeeps(withSubmodule(), 0, /up to date/);
});

test('compile keeps the triggers of a submodule that is not checked out', () => {
  const box = withSubmodule();
  box.git('submodule', 'deinit', '--force', 'pay');
  assertKeeps(box, 0, /No source is found .* "pay", so they are kept: "\/pay"/);
});

test('compile keeps the triggers that a sparse checkout leaves out, unless forced', () => {
  const box = compiled();
  box.git('sparse-checkout', 'set', '.omao', 'ops');
  assertKeeps(box, 0, /kept: "\/pay"[^]*--force/);
  assert.equal(box.cli(['compile', '--force']).status, 0);
  assert.doesNotMatch(box.read(TABLE), /pay-now/);
});

test('a source that is a dangling link stops compile, and a deleted one does not', () => {
  const box = compiled();
  const path = join(box.root, 'pay/pay.oma.yaml');
  rmSync(path);
  symlinkSync('moved.yaml', path);
  assertKeeps(box, 2, /pay.oma.yaml:1: It links to a file that is not there/);
  rmSync(path);
  assert.equal(box.cli(['compile']).status, 0);
  assert.doesNotMatch(box.read(TABLE), /pay-now/);
});

const ship = (more = {}) => ({ triggers: [{ keywords: ['ship-it'], command: '/ship', ...more }] });
const diffOf = (box, args = [], options?) =>
  JSON.parse(box.cli(['diff', '--format', 'json', ...args], options).stdout);

test('diff compares each project below the root that changed', () => {
  const nested = 'apps/웹/.omao/triggers.json';
  const box = repository({
    [TABLE]: ship(),
    [nested]: ship({ context_hints: ['staging'] }),
    'apps/api/.omao/triggers.json': ship(),
    'apps/api/v2/.omao/triggers.json': ship(),
  });
  box.write({ 'apps/웹/index.ts': '' });
  assert.deepEqual(diffOf(box).nested, []);
  box.write({ [nested]: ship() });
  const [{ folder, risks }, ...others] = diffOf(box).projects;
  assert.deepEqual([folder, risks[0].kind, others], ['apps/웹', 'guard-weakened', []]);
  assert.match(box.cli(['diff']).stdout, /routing changes\n\nRisks\n {2}- apps\/웹: The guard of \/ship/);
  rmSync(join(box.root, 'apps/api'), { recursive: true });
  box.commit({ [nested]: '{' });
  assert.deepEqual(diffOf(box, ['HEAD~', 'HEAD']).nested, ['apps/api', 'apps/api/v2', 'apps/웹']);
  assert.equal(box.cli(['diff', 'HEAD~']).status, 1);
});

test('diff is right in a git hook of a linked worktree', () => {
  const box = repository({ [`sub/${TABLE}`]: ship() });
  box.git('worktree', 'add', '--quiet', '../linked');
  box.write({ [`../linked/sub/${TABLE}`]: ship({ priority: 1 }) });
  const GIT_DIR = join(box.root, '.git/worktrees/linked');
  const options = {
    cwd: join(box.folder, 'linked'),
    env: { GIT_DIR, GIT_INDEX_FILE: join(GIT_DIR, 'index') },
  };
  const { added, changed } = diffOf(box, ['--project', 'sub'], options);
  assert.deepEqual([added, changed.map(({ command }) => command)], [[], ['/ship']]);
});

test('diff shows the triggers of a deleted source as removed, and not those of one that became a submodule', () => {
  assert.deepEqual(diffOf(withSubmodule(), ['HEAD~']).removed, []);
  const box = compiled();
  rmSync(join(box.root, 'pay'), { recursive: true });
  assert.deepEqual(
    diffOf(box).removed.map(({ command }) => command),
    ['/pay'],
  );
});

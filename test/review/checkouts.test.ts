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

test('diff gives no all-clear when a project below the root has changed', () => {
  const table = (more = {}) => ({ triggers: [{ keywords: ['ship-it'], command: '/ship', ...more }] });
  const nested = 'apps/웹/.omao/triggers.json';
  const box = repository({
    [TABLE]: table(),
    [nested]: table({ context_hints: ['staging'] }),
    'apps/api/.omao/triggers.json': table(),
  });
  const named = (...args) => JSON.parse(box.cli(['diff', '--format', 'json', ...args]).stdout).nested;
  box.write({ 'apps/웹/index.ts': '' });
  assert.deepEqual(named(), []);
  box.write({ [nested]: table() });
  assert.deepEqual(named(), ['apps/웹']);
  assert.match(box.cli(['diff']).stdout, /cannot be fully compared[^]*apps\/웹 is a project of its own/);
  rmSync(join(box.root, 'apps/api'), { recursive: true });
  box.commit();
  assert.deepEqual(named('HEAD~', 'HEAD').sort(), ['apps/api', 'apps/웹']);
});

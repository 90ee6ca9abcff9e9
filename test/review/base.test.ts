import assert from 'node:assert/strict';
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sandbox } from '../support/sandbox';
import { repository } from './repository';

const TABLE = '.omao/triggers.json';
const table = (...commands) => ({
  triggers: commands.map((command) => ({ keywords: ['ship-it'], command })),
});
const hook = (name) => ({ type: 'command', command: `sh "$CLAUDE_PROJECT_DIR"/${name}` });
const FAULTY = {
  [TABLE]: table('/a', '/b'),
  [`app/${TABLE}`]: table('/a', '/b'),
  '.claude/settings.json': { hooks: { Stop: [{ hooks: [hook('never.sh'), hook('stop.sh')] }] } },
  'stop.sh': '',
  'old/a.oma.yaml': '{',
};

function found(box, ...args) {
  const { status, stdout, stderr } = box.cli(['check', '--format', 'json', '--base', 'main', ...args]);
  assert.notEqual(status, 2, stderr);
  return JSON.parse(stdout).diagnostics.map(({ file, rule }) => `${file} ${rule}`);
}

test('check --base leaves out old findings, however they moved, and those outside git', () => {
  const box = repository(FAULTY);
  box.git('mv', 'old', 'new');
  box.write({
    [TABLE]: `\n\n${JSON.stringify(table('/a', '/b'))}`,
    '.claude/settings.local.json': '{',
    'app/.omao/triggers.local.json': '{',
  });
  assert.equal(box.cli(['check']).status, 1);
  const { status, stdout } = box.cli(['check', '--base', 'main', '--max-warnings', '0']);
  assert.match(stdout, /^No findings\..*\nLeft out, as main has them too: \d+\.\n$/);
  assert.equal(status, 0);
});

test('it reports one more of the same, one in a nested project, and a script that was deleted', () => {
  const box = repository(FAULTY);
  box.write({ [`app/${TABLE}`]: table('/a', '/b', '/c') });
  rmSync(join(box.root, 'stop.sh'));
  assert.deepEqual(found(box), [
    '.claude/settings.json hooks-missing-script',
    `app/${TABLE} duplicate-keyword`,
  ]);
  assert.deepEqual(found(box, 'app'), [`app/${TABLE} duplicate-keyword`]);
});

test('a run bit that the change took away is a new finding', { skip: process.platform === 'win32' }, () => {
  const hooks = ['old.sh', 'new.sh'].map((name) => ({
    type: 'command',
    command: `"$CLAUDE_PROJECT_DIR"/${name}`,
  }));
  const box = repository({
    '.claude/settings.json': { hooks: { Stop: [{ hooks }] } },
    'old.sh': '',
    'new.sh': '',
  });
  chmodSync(join(box.root, 'new.sh'), 0o755);
  box.commit();
  assert.deepEqual(found(box), []);
  chmodSync(join(box.root, 'new.sh'), 0o644);
  assert.equal(found(box).length, 1);
});

test('what the base has mended since the branch left it is not new', () => {
  const box = repository(FAULTY);
  box.git('branch', 'topic');
  box.commit({ [TABLE]: table('/a') });
  box.git('checkout', '--quiet', 'topic');
  assert.deepEqual(found(box), []);
});

test('with --fix, it fixes only what is new', () => {
  const box = repository({ [TABLE]: '{"triggers": [],}' });
  box.write({ [`app/${TABLE}`]: '{"triggers": [],}' });
  assert.deepEqual(found(box, '--fix'), []);
  assert.deepEqual([box.read(TABLE), box.read(`app/${TABLE}`)], ['{"triggers": [],}', '{"triggers": []}']);
});

test('an ignored folder is left out even if it is a project, and no base is no pass', () => {
  const box = sandbox({ [`app/${TABLE}`]: '{', '.omao/oma-triggers.json': { ignore: ['app'] } });
  assert.equal(box.cli(['check']).status, 0);
  const { status, stderr } = box.cli(['check', '--base', 'HEAD']);
  assert.equal(status, 2);
  assert.match(stderr, /is not a git repository, so/);
});

test('-C works before the command too, and paths after it start there', () => {
  const box = sandbox({ [`app/${TABLE}`]: table('/a', '/b') });
  const { stdout } = box.cli(['check', '-C', 'app']);
  assert.match(stdout, /duplicate-keyword/);
  for (const args of [
    ['-C', 'app', 'check'],
    ['--project=app', 'check', TABLE],
  ])
    assert.equal(box.cli(args).stdout, stdout);
  assert.match(box.cli(['-C', 'app', 'match', 'ship-it']).stdout, /\/a/);
  assert.match(box.cli(['-C', 'nowhere', 'mode', 'status']).stderr, /nowhere: There is no such folder/);
});

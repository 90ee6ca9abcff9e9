import assert from 'node:assert/strict';
import fs, { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { register } from '../../host/registration/register';
import { asText } from '../support/project';
import { QUICKLY, CLI } from '../support/sandbox';
import { BUNDLES, group, machine, needsShell, OMA, PROMPT } from './support';

const BEFORE = asText({ model: 'opus', hooks: { Stop: [group('mine')] } });

/** Stops the program at its nth change to a folder: the only moments at which what others see can change. */
const SABOTEUR = `
const fs = require('node:fs');
let left = Number(process.env.STOP_AT);
for (const name of ['renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    if (/draft-.*[\\\\/]/.test(path) || left-- !== 0) return real(path, ...rest);
    fs.writeSync(2, 'stopped ');
    if (process.env.STOP_BY === 'kill') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error('full'), { code: 'ENOSPC', path });
  };
}`;

/** Runs the CLI once for each such moment, on what `prepare` sets up, and has `verify` look at what is left. */
function stopAtEachStep(args, by, prepare, verify) {
  const box = machine();
  const cli = box.release();
  const saboteur = join(box.folder, 'saboteur.cjs');
  const start = join(box.folder, 'start');
  writeFileSync(saboteur, SABOTEUR);
  mkdirSync(box.config);
  writeFileSync(box.path, BEFORE);
  prepare(box);
  fs.cpSync(box.config, start, { recursive: true });
  box.succeed(args, cli);
  const whole = [fs.readFileSync(join(start, 'settings.json'), 'utf8'), box.text()];

  for (let step = 0; ; step++) {
    rmSync(box.config, { recursive: true });
    fs.cpSync(start, box.config, { recursive: true });
    const run = box.run(process.execPath, [...QUICKLY, '-r', saboteur, cli, ...args], {
      env: { STOP_AT: step, STOP_BY: by },
    });
    if (!run.stderr.startsWith('stopped')) return assert.ok(step > 3, `Only ${step} steps were stopped.`);
    if (by !== 'kill') assert.match(run.stderr, /^stopped oma-triggers: .*: The disk is full\.\n$/);
    assert.ok(whole.includes(box.text()), `step ${step}`);
    if (/launch' UserPromptSubmit/.test(box.text()))
      assert.match(box.fire(PROMPT).stdout, /Trigger match/, `step ${step}`);
    if (existsSync(`${box.own()}.lock`)) utimesSync(`${box.own()}.lock`, 0, 0);
    box.succeed(args, cli);
    assert.equal(box.text(), whole[1]);
    verify(box);
  }
}

function assertUndone(box) {
  box.unregister();
  assert.equal(box.text(), BEFORE);
}

for (const by of ['kill', 'a full disk']) {
  test(`a registration stopped by ${by} at any step leaves whole settings, and can be finished`, () =>
    stopAtEachStep(['register', '--with', 'guards'], by, () => {}, assertUndone));
}

test('an upgrade killed at any step leaves a hook that works', () =>
  stopAtEachStep(
    ['register'],
    'kill',
    (box) => box.succeed(['register'], box.release('0.0.1')),
    () => {},
  ));

test("turning triggers off, killed at any step, does not lose OMA's hook", () =>
  stopAtEachStep(
    ['register', '--without', 'triggers'],
    'kill',
    (box) => {
      box.edit(({ hooks }) => (hooks.UserPromptSubmit = [OMA]));
      box.succeed(['register', '--replace-oma'], box.release());
    },
    (box) => assert.deepEqual(box.hooks().UserPromptSubmit, [OMA]),
  ));

test('an unregistration killed at any step can be finished', () =>
  stopAtEachStep(
    ['unregister'],
    'kill',
    (box) => box.register(),
    (box) => assert.equal(existsSync(box.own()), false),
  ));

test('a write that is cut short does not reach the settings', needsShell, () => {
  const before = asText({ env: { LONG: 'x'.repeat(100) } });
  const box = machine(before);
  box.register();
  const registered = box.text();
  const limited = ['-c', 'ulimit -f 6; exec "$@"', 'sh', process.execPath, CLI, 'register', '--with', 'all'];
  assert.notEqual(box.run('/bin/sh', limited).status, 0);
  // The backup is the last write before the one that was too long.
  assert.equal(fs.readFileSync(`${box.path}.oma-triggers.bak`, 'utf8'), registered);
  assert.equal(box.text(), registered);
  assert.deepEqual(
    readdirSync(box.config).filter((name) => name.endsWith('.tmp')),
    [],
  );
  box.unregister();
  assert.equal(box.text(), before);
});

test('the lock of a process that was killed just now is waited out', () => {
  const box = machine(BEFORE);
  mkdirSync(`${box.own()}.lock`);
  box.register();
  assert.equal(existsSync(`${box.own()}.lock`), false);
});

test('twenty registrations at once leave one set of entries', async () => {
  const box = machine(BEFORE);
  const statuses = await Promise.all(Array.from({ length: 20 }, () => box.start(['register']).ended));
  assert.deepEqual(new Set(statuses), new Set([0]));
  assert.deepEqual(
    Object.values(box.hooks()).map((groups) => groups.length),
    [1, 1, 1, 1],
  );
  assertUndone(box);
});

test('a change that another program makes during the write is kept', async (t) => {
  const box = machine(BEFORE);
  box.enter();
  const theirs = BEFORE.replace('opus', 'haiku');
  const write = fs.writeFileSync;
  t.mock.method(fs, 'writeFileSync', (path, ...rest) => {
    write(path, ...rest);
    if (/settings\.json\.\d.*tmp$/.test(path) && box.text() === BEFORE) write(box.path, theirs);
  });
  await register({ bundles: BUNDLES });
  assert.match(box.text(), /haiku[^]*oma-triggers/);
  box.unregister();
  assert.equal(box.text(), theirs);
});

/** Whatever interrupts a command that rewrites the table, the file is the whole old one or the whole new one. */
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { asText } from '../support/project';
import { CLI, QUICKLY, sandbox, writeFiles } from '../support/sandbox';

const TABLE = '.omao/triggers.json';
const OLD = asText({
  description: 'Long. '.repeat(20_000),
  triggers: [{ keywords: ['ship-it', 'ship-it'], command: '/ship' }],
});
const FILES = {
  [TABLE]: OLD,
  'ops.oma.yaml': { plugin: 'ops', triggers: [{ id: 'page', keywords: ['page-me'], command: '/page' }] },
  'rules.json': { skills: { charts: { promptTriggers: { keywords: ['bar chart'] } } } },
};

/** Strikes at the nth call that changes the disk. A write is cut in half first, as a real one can be. */
const SABOTEUR = `
const fs = require('fs');
let left = Number(process.env.STRIKE_AT);
for (const name of ['open', 'write', 'writeFile', 'fsync', 'fchmod', 'chmod', 'fchown', 'chown', 'rename']) {
  const real = fs[name + 'Sync'];
  fs[name + 'Sync'] = (...args) => {
    const isHarmless = name === 'open' ? [undefined, 'r'].includes(args[1]) : args[0] === 1 || args[0] === 2;
    if (isHarmless || --left !== 0) return real(...args);
    if (name.startsWith('write')) real(args[0], args[1].slice(0, args[1].length >> 1));
    process.stderr.write('STRUCK');
    if (process.env.STRIKE === 'kill') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error('no space left'), { code: 'ENOSPC' });
  };
}`;

/** The lock of a killed process would hold the next one up for five seconds. */
const forgetLock = (box) => rmSync(join(box.root, `${TABLE}.lock`), { recursive: true, force: true });

const needsPosix = { skip: process.platform === 'win32' && 'needs signals and ulimit' };

for (const args of [['compile'], ['check', '--fix'], ['import', 'rules.json']]) {
  const name = args.join(' ');

  function prepare() {
    const box = sandbox(FILES);
    box.cli(args);
    const finished = box.read(TABLE);
    assert.notEqual(finished, OLD);
    box.write(FILES);
    const assertWhole = () => assert.ok([OLD, finished].includes(box.read(TABLE)), 'the table is torn');
    return { box, finished, assertWhole };
  }

  for (const strike of ['kill', 'fail']) {
    test(`${name}: a ${strike} at each step of the write leaves a whole table`, needsPosix, () => {
      const { box, finished, assertWhole } = prepare();
      writeFiles(box.home, { 'saboteur.js': SABOTEUR });
      let step = 1;
      for (; ; step++) {
        box.write(FILES);
        forgetLock(box);
        const { status, stderr } = box.run(
          process.execPath,
          ['--require', join(box.home, 'saboteur.js'), ...QUICKLY, CLI, ...args],
          {
            env: { STRIKE: strike, STRIKE_AT: String(step) },
          },
        );
        if (!stderr.includes('STRUCK')) break;
        assertWhole();
        if (strike === 'kill' || box.read(TABLE) === finished) continue;
        assert.equal(status, 2);
        assert.match(stderr, /triggers\.json: The disk is full/);
        assert.deepEqual(readdirSync(join(box.root, '.omao')), ['triggers.json']);
      }
      assert.ok(step > 3, 'the write was never struck');
      assert.equal(box.read(TABLE), finished);
    });
  }

  test(`${name}: a kill at a random moment leaves a whole table`, needsPosix, async () => {
    const { box, assertWhole } = prepare();
    for (const microseconds of fc.sample(fc.noBias(fc.nat(3000)), { seed: 4, numRuns: 6 })) {
      box.write(FILES);
      forgetLock(box);
      const child = spawn(process.execPath, [CLI, ...args], { cwd: box.root, env: box.env, stdio: 'ignore' });
      // The moment counts from the first change in the folder: before it, a kill proves nothing.
      const watcher = watch(join(box.root, '.omao'), () => {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, microseconds / 1000);
        child.kill('SIGKILL');
      });
      await once(child, 'exit');
      watcher.close();
      assertWhole();
    }
  });

  test(`${name}: a limit on file size, or a read-only table, changes nothing`, needsPosix, () => {
    const box = sandbox(FILES);
    const limited = box.run('sh', ['-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, CLI, ...args]);
    assert.equal(limited.status, 2, limited.stderr);
    chmodSync(join(box.root, TABLE), 0o444);
    assert.match(box.cli(args).stderr, /read-only/);
    assert.equal(box.read(TABLE), OLD);
  });
}

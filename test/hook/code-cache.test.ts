import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { cacheOf, cachePathOf, compilePart } from '../../host/code-cache';
import { REPOSITORY, sandbox } from '../support/sandbox';

const isCached = (path) => compilePart(path, cacheOf(path)).cachedDataRejected === false;

test('registration leaves a cache that V8 takes, and writes it again only if it is damaged', () => {
  const box = sandbox();
  box.cli(['register']);
  const folder = join(box.config, 'oma-triggers');
  const part = join(
    folder,
    readdirSync(folder, { recursive: true }).find((path) => path.endsWith('respond.js')),
  );
  assert.ok(isCached(part));
  const { ino } = statSync(cachePathOf(part));
  box.cli(['register']);
  assert.equal(statSync(cachePathOf(part)).ino, ino);

  const damaged = readFileSync(cachePathOf(part)).fill(0, 4096, 8192);
  writeFileSync(cachePathOf(part), damaged);
  box.cli(['register']);
  assert.ok(!readFileSync(cachePathOf(part)).equals(damaged));
  assert.match(
    box.run(process.execPath, [join(folder, 'hook.js')], { input: 'ops-mode' }).stdout,
    /agenticops/,
  );
});

test('the hook works without its cache, and with one that is cut short or foreign', () => {
  const box = sandbox();
  cpSync(join(REPOSITORY, 'dist'), box.root, { recursive: true });
  const part = join(box.root, 'parts/respond.js');
  for (const cache of [cacheOf(part).subarray(0, 5000), Buffer.alloc(5000, 7), '', undefined]) {
    if (cache === undefined) rmSync(cachePathOf(part));
    else writeFileSync(cachePathOf(part), cache);
    assert.match(box.run(process.execPath, ['hook.js'], { input: 'ops-mode' }).stdout, /oma:agenticops/);
  }
});

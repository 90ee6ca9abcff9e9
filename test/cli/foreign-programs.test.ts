import assert from 'node:assert/strict';
import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { repository } from '../review/repository';

test("a project's own git is not run, even if PATH leads there", () => {
  const box = repository({ '.omao/triggers.json': { triggers: [] } });
  for (const path of ['git', 'node_modules/.bin/git']) {
    box.write({ [path]: '#!/bin/sh\n: > ran\n' });
    chmodSync(join(box.root, path), 0o755);
  }
  const PATH = ['.', join(box.root, 'node_modules/.bin'), box.env.PATH].join(delimiter);
  assert.equal(box.cli(['diff', 'HEAD'], { env: { PATH } }).status, 0);
  assert.ok(!existsSync(join(box.root, 'ran')));
});

test('a bare repository that came inside a project is not taken for its repository', () => {
  const box = repository({ '.omao/triggers.json': { triggers: [] } });
  box.git('clone', '--quiet', '--bare', '.', 'inner');
  box.git('-C', 'inner', 'config', 'core.bare', 'false');
  box.git('-C', 'inner', 'config', 'core.worktree', '.');
  box.write({ 'inner/.omao/triggers.json': { triggers: [] } });
  assert.match(box.cli(['diff', '--project', 'inner', 'HEAD']).stderr, /safe\.bareRepository/);
});

import assert from 'node:assert/strict';
import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { repository } from '../review/repository';

test("a project's own git is not run, even if PATH leads there", () => {
  const box = repository({ git: '#!/bin/sh\n: > ran\n', '.omao/triggers.json': { triggers: [] } });
  chmodSync(join(box.root, 'git'), 0o755);
  assert.equal(box.cli(['diff', 'HEAD'], { env: { PATH: `.${delimiter}${box.env.PATH}` } }).status, 0);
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

import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { discoverFiles } from '../../host/discover';
import { sandbox } from '../support/sandbox';

test('links are followed only where installers put them, not far, and only with leave', () => {
  const box = sandbox({
    '.claude/skills/own/SKILL.md': '',
    '../home/SKILL.md': '',
    '../home/a/b/c/d/e/SKILL.md': '',
  });
  for (const link of ['.claude/skills/linked', '.claude/other', 'elsewhere'])
    symlinkSync(box.home, join(box.root, link));
  symlinkSync('loop', join(box.root, '.claude/skills/loop'));
  symlinkSync('..', join(box.root, '.claude/skills/back'));
  assert.deepEqual(discoverFiles(box.root).paths, [
    '.claude/skills/linked/SKILL.md',
    '.claude/skills/own/SKILL.md',
  ]);
  assert.deepEqual(discoverFiles(box.root, { mayFollow: () => false }).paths, [
    '.claude/skills/own/SKILL.md',
  ]);
});

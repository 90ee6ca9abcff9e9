import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { needsRealFiles, REAL, sandbox } from '../support/sandbox';

function errorsIn(name, path = '.claude/settings.json') {
  const box = sandbox({ [path]: readFileSync(join(REAL, 'settings', name)) });
  const { diagnostics } = JSON.parse(box.cli(['check', '--format', 'json']).stdout);
  return diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(({ line, rule }) => `${line} ${rule}`);
}

test('the valid settings have no error', needsRealFiles, () => {
  for (const name of ['showcase.json', 'many-hooks.json', 'empty-event.json'])
    assert.deepEqual(errorsIn(name), []);
});

test('each flat entry is named', needsRealFiles, () => {
  assert.deepEqual(
    errorsIn('flat-entries.json'),
    [5, 11, 17, 23, 29].map((line) => `${line} hooks-shape`),
  );
});

test('a hooks.json without "hooks" is named', needsRealFiles, () => {
  assert.deepEqual(errorsIn('unwrapped.hooks.json', 'plugins/p/hooks/hooks.json'), ['2 hooks-shape']);
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRoundTrip, machine } from '../registration/support';
import { needsRealFiles, REAL } from '../support/sandbox';

const real = (name) => readFileSync(join(REAL, 'settings', name), 'utf8');

for (const name of ['showcase.json', 'many-hooks.json', 'empty-event.json']) {
  test(`registration keeps every byte of ${name}`, needsRealFiles, () => void assertRoundTrip(real(name)));
}

test(
  'registration leaves flat-entries.json untouched, and names its PreToolUse entry',
  needsRealFiles,
  () => {
    const box = machine(real('flat-entries.json'));
    assert.match(box.cli(['register']).stderr, /settings\.json:17: A hook must be inside a "hooks" list/);
    assert.equal(box.text(), real('flat-entries.json'));
  },
);

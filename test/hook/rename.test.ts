import { platform } from '#platform';
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { replaceText } from '../../host/write-text';
import { sandbox } from '../support/sandbox';

/** Replaces a file on a Windows that refuses the first few renames. */
function replace(context, refusals, meanwhile = () => undefined) {
  const box = sandbox({ a: 'old' });
  const real = { ...platform };
  context.after(() => Object.assign(platform, real));
  Object.assign(platform, {
    isWindows: true,
    sleep: () => meanwhile(box),
    rename(from, to) {
      if (refusals-- > 0)
        throw Object.assign(new Error('refused'), { code: refusals % 2 ? 'EBUSY' : 'EPERM' });
      real.rename(from, to);
    },
  });
  return { box, run: () => replaceText(join(box.root, 'a'), 'old', 'new') };
}

test('a rename that is refused for a moment is tried again', (context) => {
  const { box, run } = replace(context, 4);
  run();
  assert.equal(box.read('a'), 'new');
});

test('one that stays refused fails, and leaves only the old file', (context) => {
  const { box, run } = replace(context, 1000);
  assert.throws(run, /Permission is denied/);
  assert.deepEqual([readdirSync(box.root), box.read('a')], [['a'], 'old']);
});

test('what another program saves during the wait is kept', (context) => {
  const { box, run } = replace(context, 1, ({ write }) => write({ a: 'theirs' }));
  assert.throws(run, /Another program/);
  assert.equal(box.read('a'), 'theirs');
});

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readRecord } from '../../host/state/record';
import { sandbox } from '../support/sandbox';

const RESTLESS_WRITER = `
  const fs = require('fs');
  for (let n = 0; n < ${process.platform === 'win32' ? 300 : 3000}; n++) {
    fs.writeFileSync('draft', JSON.stringify({ version: 1, text: 'x'.repeat(n % 50) }));
    try {
      fs.renameSync('draft', 'record.json');
      if (n % 2) fs.rmSync('record.json', { force: true });
    } catch (error) {
      // Windows refuses while the reader has the file open.
      if (process.platform !== 'win32') throw error;
    }
  }
  fs.rmSync('draft', { force: true });
  fs.writeFileSync('done', '');`;

test('a record that another process replaces or removes is never taken for damaged', async () => {
  const { root } = sandbox();
  const writer = spawn(process.execPath, ['-e', RESTLESS_WRITER], { cwd: root });
  let reads = 0;
  for (const giveUp = Date.now() + 30_000; !readdirSync(root).includes('done') && Date.now() < giveUp;) {
    if (readRecord(join(root, 'record.json'))) reads++;
  }
  await once(writer, 'close');
  assert.ok(reads > 0);
  assert.deepEqual(
    readdirSync(root).filter((name) => name !== 'record.json'),
    ['done'],
  );
});

test('a record of another format version is left as it is, unread', () => {
  const { root } = sandbox({ 'record.json': { version: 2 } });
  assert.equal(readRecord(join(root, 'record.json')), undefined);
  assert.deepEqual(readdirSync(root), ['record.json']);
});

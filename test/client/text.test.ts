import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withPastedLines } from '../../client/prompt/paste';
import { formatYaml } from '../../core/edit/format-yaml';

test('a paste gets back its line breaks, also those at its start', () => {
  for (const value of ['  /cmd now', '/cmd now'])
    assert.equal(withPastedLines(value, '\n\n/cmd now'), '\n\n/cmd now');
  assert.equal(withPastedLines('see: a $& b', 'a\r\n$& b\r\n'), 'see: a\r\n$& b\r\n');
  assert.equal(withPastedLines('one line', 'one line\n'), undefined);
  assert.equal(withPastedLines('typed', 'other\ntext'), undefined);
});

test('formatting YAML keeps its comments, spellings and line ends, and leaves a broken file alone', async () => {
  const rough = '# top\r\ntriggers:\r\n-   keywords:   [ 007,1.10 , 배포 ]   # why\r\n    command:  /a\r\n';
  assert.equal(
    await formatYaml(rough, 2),
    '# top\r\ntriggers:\r\n  - keywords: [007, 1.10, 배포] # why\r\n    command: /a\r\n',
  );
  assert.equal(await formatYaml('a:   [', 2), 'a:   [');
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { describeMention } from '../../core/mention/describe';
import { judgeMarked } from './marked';

const page = readFileSync(join(__dirname, '../../docs/mentions.md'), 'utf8');

function examplesIn(text) {
  return [...text.matchAll(/^\| (.+?) +\|.*$/gm)].flatMap(([row, label]) =>
    [...row.matchAll(/`([^`]*docsync[^`]*)`/g)].map(([, prompt]) => ({
      label,
      prompt,
      mention: judgeMarked(prompt.replace('docsync', '⟦$&⟧')),
    })),
  );
}

const [silent, firing] = page.split('These all fire:').map(examplesIn);

test('each example of a mention gets the reason in its row', () => {
  assert.ok(silent.length > 10);
  for (const { label, prompt, mention } of silent) {
    assert.ok(mention && describeMention(mention.kind, mention.cue).startsWith(label), prompt);
  }
});

test('each example of a request fires', () => {
  assert.ok(firing.length > 10);
  assert.deepEqual(
    firing.filter(({ mention }) => mention),
    [],
  );
});

import assert from 'node:assert/strict';
import { env } from 'vscode';
import { answerTo, extension, finding, hoverAt, open, TABLE } from '../support/editing';
import { test } from '../support/runner';

export { run } from '../support/runner';

const HANGUL = /[가-힣]/;

test('commands have Korean titles', () => {
  assert.equal(env.language, 'ko');
  for (const { title } of extension.packageJSON.contributes.commands)
    assert.match(title.value ?? title, HANGUL);
});

test('findings, hovers and Test Prompt speak Korean', async () => {
  const { document } = await open(TABLE);
  assert.match((await finding(document.uri, 'duplicate-keyword')).message, HANGUL);
  assert.match(await hoverAt(document, 'standup'), HANGUL);
  assert.match((await answerTo('start the standup', /^.*[가-힣].*\n/)).title, HANGUL);
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { REPOSITORY } from '../support/sandbox';

const read = (name) => readFileSync(join(REPOSITORY, name), 'utf8');
const [english, korean] = ['package.nls.json', 'package.nls.ko.json'].map((name) => JSON.parse(read(name)));

test('each string of the manifest is in both languages, and none is left over', () => {
  const used = new Set(read('package.json').match(/(?<="%)[\w.]+(?=%")/g));
  assert.deepEqual(new Set(Object.keys(english)), used);
  assert.deepEqual(new Set(Object.keys(korean)), used);
});

test('the Korean strings are Korean, and keep their command links', () => {
  const links = (text) => text.match(/\(command:[^)]+\)/g);
  for (const [key, text] of Object.entries(korean)) {
    assert.match(text, /[가-힣]/, key);
    assert.deepEqual(links(text), links(english[key]), key);
  }
});

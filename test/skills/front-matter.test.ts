import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { valueSpan } from '../../core/document/document';
import { parseFrontMatter } from '../../core/document/front-matter';
import { readFields } from '../../core/catalogue/fields';
import { floorFaults } from '../../core/skills/floor';
import { FRONT_MATTER_CASES } from './front-matter-cases';

for (const [yaml, description] of FRONT_MATTER_CASES) {
  test(`${JSON.stringify(yaml)} gives ${JSON.stringify(description)}`, () => {
    const text = `---\n${yaml}\n---\nBody\n`;
    assert.equal(readFields(parseFrontMatter(text)).description, description);
    assert.equal(readFields(parseFrontMatter(text.replaceAll('\n', '\r\n'))).description, description);
  });
}

test('values keep their places after the second try', () => {
  const text = '---\ndescription: 🚀 Use when: asked\ntriggers: [one, two]\n---\n';
  const document = parseFrontMatter(text);
  const at = (path) => text.slice(valueSpan(document, path).start, valueSpan(document, path).end);
  assert.equal(at(['description']), '🚀 Use when: asked');
  assert.equal(at(['triggers', 1]), 'two');
});

test('any text is read without throwing, and faults lie inside it', () => {
  const piece = fc.constantFrom(...'---|\n|\r\n|\t| |: |#|"|[|>|*a|&a|- |name|description|한|🚀'.split('|'));
  const property = fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
    const text = `---\n${pieces.join('')}\n---\n`;
    for (const { span } of floorFaults(parseFrontMatter(text)))
      assert.ok(span.start >= 0 && span.start <= span.end && span.end <= text.length);
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

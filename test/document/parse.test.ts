import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { pathAt, valueSpan } from '../../core/document/document';
import { parseJson } from '../../core/document/json';
import { parseYaml } from '../../core/document/yaml';

const textAt = (document, path) => {
  const { start, end } = valueSpan(document, path);
  return document.text.slice(start, end);
};

test('JSON has the value that JSON.parse, and so the hook, gives it', () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 4 }), (text) =>
      assert.deepEqual(parseJson(text).value, JSON.parse(text)),
    ),
    { seed: 1, numRuns: 500, examples: [['{"__proto__": {"triggers": []}}'], ['{"a": 1, "a": 2}']] },
  );
});

test('parsing never throws, and errors lie within the text', () => {
  const pieces = fc.constantFrom(
    ...'{}[],:"\'-#&*|>?\n\t a1'.split(''),
    '<<: ',
    '*a',
    '&a ',
    '- ',
    '---\n',
    '//',
    '😀',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), (parts) => {
      const text = parts.join('');
      for (const { error } of [parseJson(text), parseYaml(text)]) {
        assert.ok(!error || (error.span.start <= error.span.end && error.span.end <= text.length + 1));
      }
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test('a half-typed file keeps what can be read', () => {
  const document = parseJson('{"triggers": [{"keywords": ["a"], "command": }]}');
  assert.equal(document.error.message, 'A value is expected here.');
  assert.deepEqual(document.value, { triggers: [{ keywords: ['a'], command: null }] });
  assert.deepEqual(pathAt(document, document.text.indexOf('"a"') + 1).path, ['triggers', 0, 'keywords', 0]);
});

test('YAML keywords are the words that were typed', () => {
  const { value } = parseYaml(
    'words: &w [1.10, null]\nkeywords: [no, on, 007, true, 1e3]\ncontext_hints: *w\npriority: 7',
  );
  assert.deepEqual(value.keywords, ['no', 'on', '007', 'true', '1e3']);
  assert.deepEqual(value.context_hints, ['1.10', 'null']);
  assert.equal(value.priority, 7);
});

test('merge keys are followed, and a merged value is located at the entry that takes it', () => {
  const document = parseYaml('- &base {command: /a, keywords: [x]}\n- <<: *base\n  keywords: [y]\n');
  assert.deepEqual(document.value[1], { command: '/a', keywords: ['y'] });
  assert.equal(textAt(document, [1, 'keywords', 0]), 'y');
  assert.equal(textAt(document, [1, 'command']), '<<: *base\n  keywords: [y]');
});

test('nesting is refused past 64 levels, and not before', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  for (const parse of [parseJson, parseYaml]) {
    assert.equal(parse(nested(64)).error, undefined);
    for (const depth of [65, 200_000])
      assert.match(parse(nested(depth)).error.message, /nested more than 64/);
  }
  assert.match(parseYaml('&a [*a]').error.message, /nested more than 64/);
});

test('a bad alias is reported where it stands', () => {
  const { error, text } = parseYaml('a: &one 1\nb: *two\nc: *one\n');
  assert.equal(error.span.start, text.indexOf('*two'));
  assert.match(error.message, /No anchor above/);
  const levels = [1, 2, 3, 4, 5].map((n) => `l${n}: &l${n} [${`*l${n - 1}, `.repeat(9)}]`);
  assert.match(parseYaml(['l0: &l0 [x]', ...levels].join('\n')).error.message, /more often than the limit/);
});

test('a second YAML document is an error, not dropped', () => {
  assert.match(parseYaml('a: 1\n---\nb: 2\n').error.message, /second YAML document/);
  assert.equal(parseYaml('---\na: 1\n---\n').error, undefined);
});

test('a fault that cannot be seen is named', () => {
  assert.match(parseYaml('a: 1\rb: 2\r').error.message, /carriage return/);
  assert.match(parseYaml('a: 1\nb:\u00a02\nc: 3\n').error.message, /no-break/);
});

test('YAML that would take too long is refused', () => {
  assert.match(parseYaml(`a: 1${'\n'.repeat(1_100_000)}`).error.message, /YAML tokens/);
  const aliases = Array.from({ length: 1001 }, (_, index) => `- &a${index} 1\n- *a${index}\n`);
  assert.match(parseYaml(aliases.join('')).error.message, /1000 aliases/);
});

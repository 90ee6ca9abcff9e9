import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { valueAt } from '../../core/document/document';
import { parseJson } from '../../core/document/json';
import { parseYaml } from '../../core/document/yaml';
import { appendItem, moveItem, removeValue, renameKey, setValue } from '../../core/edit/edit';
import { applyEdits } from '../../core/edit/text-edit';

const word = fc.constantFrom(
  'a',
  'two words',
  '결제',
  '😀',
  'x, y',
  '# no',
  '// no',
  'q"q',
  'no',
  'one\ntwo',
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, word, fc.nat(9), fc.array(tie('value'), { maxLength: 3 }), tie('object')),
  object: fc.dictionary(fc.constantFrom('k', 'l', 'm', '키'), tie('value'), { noNullPrototype: true }),
}));

const commented = (text, marker) =>
  text.replace(/(?<=[\d"\]},])$/gm, (_, offset) => ` ${marker} note${offset}.`);
const LAYOUTS = [
  [parseJson, (data) => JSON.stringify(data)],
  [parseJson, (data) => JSON.stringify(data, null, '\t').replaceAll('\n', '\r\n')],
  [parseJson, (data) => commented(JSON.stringify(data, null, 2), '//')],
  [parseJson, (data) => JSON.stringify(data, null, 4).replace(/(?<![[{])\n(?= *[\]}])/g, ',\n')],
  [parseJson, (data) => JSON.stringify(data, null, 1).replace(/,\n( *)/g, '\n$1, ')],
  [parseYaml, (data) => stringify(data)],
  [parseYaml, (data) => stringify(data, { indentSeq: false }).replaceAll('\n', '\r\n').trimEnd()],
  [parseYaml, (data) => commented(stringify(data, { indent: 4, defaultStringType: 'QUOTE_DOUBLE' }), '#')],
  [parseYaml, (data) => stringify(data, { collectionStyle: 'flow', lineWidth: 20 })],
];

const notesOf = ({ text }) => text.match(/note\d+/g) ?? [];

function pathsOf(data, path = []) {
  const children = typeof data === 'object' ? Object.keys(data) : [];
  return [
    path,
    ...children.flatMap((key) => pathsOf(data[key], [...path, Array.isArray(data) ? Number(key) : key])),
  ];
}

/** Runs `check` on a random path of random data in each layout. */
function forAnyPlace(check) {
  fc.assert(
    fc.property(
      value,
      value,
      fc.nat(),
      fc.constantFrom(...LAYOUTS),
      value,
      (a, b, pick, [parse, write], extra) => {
        const data = structuredClone({ a, b });
        const document = parse(write(JSON.parse(JSON.stringify(data))));
        const paths = pathsOf(data).slice(1);
        const path = paths[pick % paths.length];
        const apply = (edits) => {
          const result = parse(applyEdits(document.text, edits));
          assert.equal(result.error, undefined, result.text);
          assert.ok(!document.text.includes('\r') || !/(?<!\r)\n/.test(result.text), 'line ends are kept');
          return result;
        };
        const expected = JSON.parse(JSON.stringify(data));
        check({
          document,
          path,
          extra,
          apply,
          expected,
          parent: valueAt(expected, path.slice(0, -1)),
          last: path.at(-1),
        });
      },
    ),
    { seed: 3, numRuns: 1500 },
  );
}

test('setValue changes that value alone', () =>
  forAnyPlace(({ document, path, extra, apply, expected, parent, last }) => {
    parent[last] = extra;
    assert.deepEqual(apply(setValue(document, path, extra)).value, expected);
  }));

test('removeValue removes that value alone', () =>
  forAnyPlace(({ document, path, apply, expected, parent, last }) => {
    const isScalar = typeof parent[last] !== 'object';
    if (Array.isArray(parent)) parent.splice(last, 1);
    else delete parent[last];
    const result = apply(removeValue(document, path));
    assert.deepEqual(result.value, expected);
    if (isScalar) assert.ok(notesOf(result).length >= notesOf(document).length - 1);
  }));

test('adding only inserts, and removing the addition gives back the same bytes', () =>
  forAnyPlace(({ document, path, extra, apply, expected, parent }) => {
    const added = [...path.slice(0, -1), Array.isArray(parent) ? parent.length : 'new'];
    const edits = Array.isArray(parent)
      ? appendItem(document, path.slice(0, -1), extra)
      : setValue(document, added, extra);
    parent[added.at(-1)] = extra;
    const result = apply(edits);
    assert.deepEqual(result.value, expected);
    assert.ok(edits.every(({ start, end }) => start === end));
    assert.equal(applyEdits(result.text, removeValue(result, added)), document.text);
  }));

test('moveItem puts an item first, and loses no comment', () =>
  forAnyPlace(({ document, path, apply, expected, parent, last }) => {
    if (!Array.isArray(parent) || last === 0) return;
    const edits = moveItem(document, path.slice(0, -1), last, 0);
    // Items that share a line cannot take their comments along.
    if (!edits) return assert.match(document.text, /- +- .*#/);
    parent.unshift(...parent.splice(last, 1));
    const result = apply(edits);
    assert.deepEqual(result.value, expected);
    assert.deepEqual(notesOf(result).sort(), notesOf(document).sort());
  }));

test('a comment goes and moves with its entry, and others stay', () => {
  const lines = (...all) => `${all.join('\n')}\n`;
  const [head, a, b] = [
    lines('# the file', 'list:', '  # the list', ''),
    lines('  # above a', '  - id: a # beside a', '    # off: true'),
    lines('  # above b', '  # again', '  - id: b'),
  ];
  const yaml = parseYaml(`${head}${a}\n${b}# the end\n`);
  const edited = (document, edits) => applyEdits(document.text, edits);
  assert.equal(edited(yaml, moveItem(yaml, ['list'], 1, 0)), `${head}${b}\n${a}# the end\n`);
  assert.equal(edited(yaml, removeValue(yaml, ['list', 0])), `${head}\n${b}# the end\n`);
  assert.equal(edited(yaml, removeValue(yaml, ['list'])), '# the file\n{}\n# the end\n');

  const json = parseJson(lines('[', '  "a", // on a', '  /* on b */ "b", "c" // on both', ']'));
  assert.equal(edited(json, removeValue(json, [0])), lines('[', '  /* on b */ "b", "c" // on both', ']'));
  assert.equal(edited(json, removeValue(json, [1])), lines('[', '  "a", // on a', '  "c" // on both', ']'));
});

test('new values follow the layout of the file', () => {
  const json = parseJson('{\n\t"a": []\n}');
  assert.equal(
    applyEdits(json.text, appendItem(json, ['a'], { k: ['x', 'y'] })),
    '{\n\t"a": [\n\t\t{\n\t\t\t"k": ["x", "y"]\n\t\t}\n\t]\n}',
  );
  const yaml = parseYaml('cases: # none yet\nother: 1\n');
  const result = parseYaml(
    applyEdits(yaml.text, appendItem(yaml, ['cases'], { prompt: 'no', expect: null })),
  );
  assert.deepEqual(result.value, { cases: [{ prompt: 'no', expect: null }], other: 1 });
  assert.match(result.text, /# none yet/);
});

test('no edit is offered where it would reach further than asked', () => {
  const shared = parseYaml('a: &list [x, y]\nb: *list\n');
  assert.equal(removeValue(shared, ['a', 0]), undefined);
  assert.equal(removeValue(shared, ['b', 0]), undefined);
  assert.equal(appendItem(shared, ['b'], 'z'), undefined);
  assert.equal(removeValue(shared, ['a']), undefined);
  assert.equal(renameKey(parseJson('{"a": 1, "b": 2}'), ['a'], 'b'), undefined);
  assert.equal(setValue(parseJson('{"a": 1'), ['a'], 2), undefined);
});

test('removing the last item before a trailing comma leaves no stray space', () => {
  const document = parseJson('["a", "b",]');
  assert.equal(applyEdits(document.text, removeValue(document, [1])), '["a",]');
});

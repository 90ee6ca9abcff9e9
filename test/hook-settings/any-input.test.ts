import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyEdits } from '../../core/edit/text-edit';
import { hookRules } from '../../core/rules/hooks';
import { fixesOf } from '../../core/rules/rule';
import { projectOf } from '../support/project';
import { PLUGIN, SETTINGS } from './support';

const PIECES = [
  'sh ',
  'a.sh',
  './',
  ' ',
  '$HOME',
  '${CLAUDE_PROJECT_DIR}',
  '/',
  '"',
  "'",
  '\\',
  '(',
  ')',
  '`',
  '$(',
  '|',
  ';',
  '\n',
  '~',
  '😀',
  'write',
  'mcp__a',
  'if ',
  '<<',
];
const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 });
const orJunk = (usual) => fc.oneof({ weight: 6, arbitrary: usual }, fc.jsonValue({ maxDepth: 1 }));
const partial = (fields) => orJunk(fc.record(fields, { requiredKeys: [] }));
const listOf = (item) => orJunk(fc.array(item, { maxLength: 3 }));
const hook = partial({
  type: orJunk(fc.constant('command')),
  command: orJunk(text),
  timeout: orJunk(fc.constant(5000)),
  if: text,
});
const group = fc.oneof(partial({ matcher: orJunk(text), hooks: listOf(hook) }), hook);
const events = fc.dictionary(
  fc.constantFrom('PreToolUse', 'Stop', 'stop', 'Setup', '__proto__'),
  listOf(group),
);
const settings = fc.oneof({ weight: 6, arbitrary: fc.record({ hooks: orJunk(events) }) }, orJunk(events));

test('on any settings, findings lie in the file and each fix leaves JSON', () => {
  const machine = { root: '/work', home: '/home/me', exists: (path) => path.length % 2 === 0 };
  const seen = new Set();
  const property = fc.property(
    settings,
    fc.constantFrom(SETTINGS, PLUGIN),
    fc.nat(2),
    (value, path, indent) => {
      const source = JSON.stringify(value, null, indent);
      const project = projectOf({ [path]: source }, { machine });
      for (const rule of hookRules) {
        for (const report of rule.check(project)) {
          const { start, end } = report.at.span;
          assert.ok(start >= 0 && start < end && end <= source.length, rule.id);
          for (const { edits } of fixesOf(report))
            assert.notDeepEqual(JSON.parse(applyEdits(source, edits)), JSON.parse(source));
          seen.add(rule.id);
        }
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
  assert.ok(seen.size >= 8, [...seen].join());
});

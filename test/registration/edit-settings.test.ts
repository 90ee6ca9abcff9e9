import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { entriesOf } from '../../core/claude-settings/entries';
import { rejectionOf } from '../../core/claude-settings/rejection';
import { FEATURE_IDS } from '../../core/config/features';
import { differingEvents, parseSettings, withEntries } from '../../core/registration/edit-settings';
import { wantedGroups } from '../../core/registration/groups';
import { isOurs } from '../../core/registration/ownership';

const folder = `/it's "한"/oma-triggers`;
const machine = { folder, places: {}, isOwnFolder: (path) => path === folder };
const elsewhere = "set -- '/home/other/.claude/oma-triggers/launch' Stop";
const starts = fc.constantFrom(undefined, { command: 'C:/node.exe', args: [`${folder}/hook.js`] });

const hook = fc.record({
  type: fc.constant('command'),
  command: fc.oneof(fc.string({ unit: 'grapheme' }), fc.constant(elsewhere)),
});
const group = fc.record(
  { matcher: fc.string(), hooks: fc.array(hook, { maxLength: 2 }) },
  { requiredKeys: ['hooks'] },
);
const event = fc.constantFrom('UserPromptSubmit', 'PreToolUse', 'Stop', 'Notification', 'NotYetKnown');
const settings = fc.record(
  {
    first: fc.jsonValue({ maxDepth: 2 }),
    hooks: fc.dictionary(event, fc.array(group, { maxLength: 2 })),
    last: fc.string(),
  },
  { requiredKeys: [] },
);
const layout = fc
  .tuple(
    settings,
    fc.constantFrom('', ' ', '  ', '    ', '\t'),
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom(',\n', ' ,\n', ',\n\n', ', \n', '\n,'),
    fc.constantFrom('', '\n'),
  )
  .map(([value, indent, lineBreak, comma, end]) =>
    (JSON.stringify(value, null, indent).replaceAll(',\n', comma) + end).replaceAll('\n', lineBreak),
  );
const choices = fc.array(
  fc.record({
    features: fc.subarray(FEATURE_IDS, { minLength: 1 }),
    dropped: fc.subarray(FEATURE_IDS),
    direct: starts,
  }),
  { minLength: 1, maxLength: 3 },
);
const theirs = (value) =>
  entriesOf(value).flatMap((entry) => (isOurs(entry, machine) ? [] : [[entry.event, entry.value]]));

test('whatever the layout and the features, only our entries come and go', () => {
  const property = fc.property(layout, choices, (text, chosen) => {
    const original = parseSettings(text);
    let document = original;
    for (const choice of chosen) {
      const wanted = wantedGroups(document.value, machine, choice);
      document = withEntries(document, machine, wanted, original.value);
      const value = JSON.parse(document.text);
      assert.equal(rejectionOf(document), undefined);
      assert.deepEqual(differingEvents(value, machine, wanted), []);
      const later = wantedGroups(value, machine, { ...choice, dropped: [] });
      assert.deepEqual(differingEvents(value, machine, later), []);
      assert.deepEqual(theirs(value), theirs(original.value));
      assert.equal(withEntries(document, machine, wanted, original.value), document);
      if (text.includes('\r')) assert.doesNotMatch(document.text, /[^\r]\n/);
    }
    assert.equal(withEntries(document, machine, new Map(), original.value).text, text);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { entriesOf } from '../../core/claude-settings/entries';
import { rejectionOf } from '../../core/claude-settings/rejection';
import { FEATURE_IDS } from '../../core/config/features';
import { differingEvents, isOurs, parseSettings, withEntries } from '../../core/registration/edit-settings';
import { wantedGroups } from '../../core/registration/groups';

const hook = fc.record({ type: fc.constant('command'), command: fc.string({ unit: 'grapheme' }) });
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
const choices = fc.array(fc.subarray(FEATURE_IDS, { minLength: 1 }), { minLength: 1, maxLength: 3 });
const theirs = (value) =>
  entriesOf(value).flatMap((entry) => (isOurs(entry) ? [] : [[entry.event, entry.value]]));

test('whatever the layout and the features, only our entries come and go', () => {
  const property = fc.property(layout, choices, (text, featureSets) => {
    const original = parseSettings(text);
    let document = original;
    for (const features of featureSets) {
      const wanted = wantedGroups(features, `/it's "한"/oma-triggers`, undefined);
      document = withEntries(document, wanted, original.value);
      const value = JSON.parse(document.text);
      assert.equal(rejectionOf(document), undefined);
      assert.deepEqual(differingEvents(value, wanted), []);
      assert.deepEqual(theirs(value), theirs(original.value));
      assert.equal(withEntries(document, wanted, original.value), document);
      if (text.includes('\r')) assert.doesNotMatch(document.text, /[^\r]\n/);
    }
    assert.equal(withEntries(document, new Map(), original.value).text, text);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

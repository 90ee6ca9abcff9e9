import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseJson } from '../../core/document/json';
import { documentOf, revisionOf, withFiles } from '../../core/project/project';
import { checkProject } from '../../core/rules/check';
import { mutate, mutation } from '../support/mutate';
import { projectOf } from '../support/project';

const TABLE = '.omao/triggers.json';
const WORDS = ['docsync', 'docsync all', 'tests', 'test', '정산 감사', '정산', 'wiki-sync', 'audit'];
const triggers = WORDS.map((word, index) => ({
  keywords: [word, `only${index}`],
  command: `/c${index}`,
  context_hints: index % 3 === 0 ? ['nightly'] : undefined,
}));
const summary = (project) => checkProject(project).map(({ rule, message, at }) => [rule, message, at]);

test('a table that is edited bit by bit reads and checks as if it were new', () => {
  let reused = 0;
  const property = fc.property(fc.array(mutation, { minLength: 1, maxLength: 4 }), (mutations) => {
    let project = projectOf({ [TABLE]: { triggers } });
    for (const one of mutations) {
      checkProject(project);
      const earlier = project.files.get(TABLE);
      const { text } = mutate(earlier.text, one);
      const file = revisionOf(earlier, { ...earlier, text });
      project = withFiles(project, [file]);
      assert.deepEqual(documentOf(file), parseJson(text));
      assert.deepEqual(summary(project), summary(projectOf({ [TABLE]: text })));
      const [before, after] = [earlier, file].map((each) => documentOf(each).value?.triggers?.[0]);
      if (before && before === after) reused++;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 400 });
  assert.ok(reused > 50, `Only ${reused} edits kept an entry.`);
});

/** Input on which a quadratic step would take minutes, or run out of memory. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseJson } from '../../core/document/json';
import { readJson } from '../../core/document/json-value';
import { route } from '../../core/matcher/match';
import { convertSkillRules } from '../../core/review/import/convert';
import { readSkillRules } from '../../core/review/import/skill-rules';
import { checkRule } from '../../core/rules/check';
import { liveTable } from '../../core/tables/tables';
import { projectOf, tableOf } from '../support/project';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('two layers that crowd one keyword', () => {
  const layer = (name) =>
    JSON.stringify({
      triggers: many(8000, (index) => ({ keywords: ['docsync'], command: `/${name}${index}` })),
    });
  const table = liveTable(
    projectOf({ '.omao/triggers.json': layer('a'), '.omao/triggers.local.json': layer('b') }),
  );
  assert.equal(route(table, 'run docsync').trigger.command, '/b0');
  assert.equal(table.rows[15_999].takenBy[0].command, '/b0');
});

test('an import whose skills crowd one keyword', () => {
  const skills = many(8000, (index) => ({ name: `s${index}`, keywords: ['docsync'] }));
  const { shared } = convertSkillRules(projectOf({}), readSkillRules('r.json', JSON.stringify({ skills })));
  assert.equal(shared[0].losers.length, 7999);
});

test('a trigger with too many words is invalid, and says so', () => {
  const rowOf = (count) => tableOf({ keywords: many(count, (index) => `k${index}`), command: '/a' }).rows[0];
  assert.deepEqual(rowOf(5000).trigger.problems, []);
  assert.match(rowOf(5001).trigger.problems[0].message, /more than 5000 entries/);
});

test('a few triggers that share thousands of keywords and hints', () => {
  const words = {
    keywords: many(2000, (index) => `k${index}`),
    context_hints: many(2000, (index) => `h${index}`),
  };
  const triggers = many(3, (index) => ({ ...words, command: `/a${index}` }));
  const project = projectOf({ '.omao/triggers.json': JSON.stringify({ triggers }) });
  assert.equal(checkRule(project, 'duplicate-keyword').length, 200);
});

test('with too many sensitive commands, every command counts as one', () => {
  const sensitiveCommands = many(1001, (index) => `/s${index}`);
  const project = projectOf({ '.omao/oma-triggers.json': { sensitiveCommands } });
  assert.match(checkRule(project, 'schema')[0].message, /more than 1000 entries/);
  assert.ok(liveTable(project).isSensitive('/other'));
});

test('a megabyte of combining marks', () => {
  const table = tableOf({ keywords: ['docsync'], command: '/a' });
  assert.ok(route(table, `a${'\u0301\u0323'.repeat(250_000)}\n\nrun docsync`));
});

test('JSON with too many values, comments or faults is refused by both readers', () => {
  for (const [filling, message] of [
    ['1,', /more than 250000 values/],
    ['/**/', /more than 100000 comments/],
    ['1 ', /comma is missing/],
  ] as const) {
    const text = `{"triggers": [${filling.repeat(600_000)}1]}`;
    assert.match(readJson(text).error.message, message);
    assert.equal(parseJson(text).root, undefined);
  }
});

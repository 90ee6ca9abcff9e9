import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parseJson } from '../../core/document/json';
import { matchWinner } from '../../core/matcher/match';
import { checkProject } from '../../core/rules/check';
import { convertSkillRules } from '../../core/review/import/convert';
import { readSkillRules } from '../../core/review/import/skill-rules';
import { projectOf, tableOf } from '../support/project';
import { sandbox } from '../support/sandbox';

const TABLE = '.omao/triggers.json';
const rule = (priority, ...keywords) => ({ priority, enforcement: 'suggest', promptTriggers: { keywords } });
const RULES = {
  skills: {
    charts: { ...rule('medium', 'plot', 'Table', 'ledger'), description: 'Draws.' },
    invoices: {
      ...rule('high', 'ledger', 'LEDGER', 'billing'),
      enforcement: 'block',
      fileTriggers: { pathPatterns: ['*.csv'] },
    },
    sheets: { promptTriggers: { keywords: ['table', 'xlsx', 7], intentPatterns: ['sum.*column', '^pivot'] } },
  },
  agents: { scout: rule('low', 'explore') },
};
const convert = (value, files = {}) =>
  convertSkillRules(projectOf(files), readSkillRules('r.json', JSON.stringify(value)));

test('adds topics below the table, settles shared keywords, and lists what is left out', () => {
  const head = '{\r\n  // Ours.\r\n  "triggers": [\r\n    {"keywords": ["billing"], "command": "/bill"}';
  const box = sandbox({ 'rules.json': RULES, [TABLE]: `${head}\r\n  ]\r\n}\r\n` });
  const { status, stdout } = box.cli(['import', 'rules.json']);
  assert.equal(status, 0);
  assert.ok(box.read(TABLE).startsWith(head));
  assert.deepEqual(parseJson(box.read(TABLE)).value.triggers.slice(1), [
    { id: 'invoices', keywords: ['ledger'], command: '/invoices', priority: -1, topic: true },
    {
      id: 'charts',
      keywords: ['plot', 'Table'],
      command: '/charts',
      description: 'Draws.',
      priority: -2,
      topic: true,
    },
    { id: 'sheets', keywords: ['xlsx'], command: '/sheets', priority: -3, topic: true },
    { keywords: ['column'], command: '/sheets', context_hints: ['sum'], priority: -4, topic: true },
  ]);
  for (const line of [
    /"billing" stays with \/bill/,
    /"ledger" goes to \/invoices, which has the higher priority, and not to \/charts/,
    /"table" goes to \/charts, which comes first/,
    /enforcement: "block", of invoices/,
    /fileTriggers, of invoices/,
    /intentPatterns: "\^pivot", of sheets/,
    /keywords: 7, of sheets/,
    /Agents.*scout/,
  ])
    assert.match(stdout, line);
  assert.match(box.cli(['match', 'what is in the ledger?']).stdout, /Suggests \/invoices/);
});

test('--dry-run, and a second import, write nothing', () => {
  const box = sandbox({ 'rules.json': RULES });
  assert.match(
    box.cli(['import', '--dry-run', 'rules.json']).stdout,
    /Nothing was written. Triggers to add: 4/,
  );
  assert.equal(existsSync(join(box.root, '.omao')), false);
  box.cli(['import', 'rules.json']);
  const once = box.read(TABLE);
  assert.match(box.cli(['import', 'rules.json']).stdout, /Triggers to add: 0/);
  assert.equal(box.read(TABLE), once);
});

test('reads the other layouts in use', () => {
  for (const value of [
    { version: 1, a: rule('low', 'plot') },
    { skills: [{ name: 'a', keywords: ['plot'] }] },
    { skills: { a: { triggers: { keywords: 'plot' } } } },
  ])
    assert.deepEqual(
      convert(value).triggers.map(({ command, keywords }) => [command, keywords]),
      [['/a', ['plot']]],
    );
});

test('skips a skill that can have no trigger, and repeats no id', () => {
  const skills = { 'a; rm': rule('high', 'plot'), b: rule('low'), c: rule('low', 'plot') };
  const { triggers, skipped } = convert(
    { skills },
    { [TABLE]: { triggers: [{ id: 'c', keywords: ['x'], command: '/x' }] } },
  );
  assert.deepEqual(
    skipped.map(({ reason }) => reason),
    ['unusable-name', 'no-keywords'],
  );
  assert.deepEqual(
    triggers.map(({ id, command }) => [id, command]),
    [[undefined, '/c']],
  );
});

test('refuses other files, and a table that it cannot read', () => {
  for (const [files, message] of [
    [
      { 'rules.json': { languages: { go: { keywords: ['go'] } } } },
      /rules\.json: This is not a skill-rules\.json/,
    ],
    [{ 'rules.json': '{\n"skills": {' }, /rules\.json:2/],
    [{ 'rules.json': '{"skills": {"a": {},\n"a": {}}}' }, /rules\.json:2: "a" is given twice/],
    [{ 'rules.json': RULES, [TABLE]: '{' }, /Nothing was imported/],
    [{}, /no such file/],
  ]) {
    const { status, stderr } = sandbox(files).cli(['import', 'rules.json']);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test('names a keyword that it takes from a built-in trigger', () => {
  const { shared } = convert({ skills: { infra: rule('low', 'ops-mode', 'terraform') } });
  assert.deepEqual(shared, [
    { keyword: 'ops-mode', winner: '/infra', reason: 'built-in', losers: ['/oma:agenticops'] },
  ]);
});

const patterns = (...intentPatterns) => ({ promptTriggers: { intentPatterns } });

for (const [pattern, expected] of [
  ['(create|add).*?(route|endpoint)', ['route,endpoint + create,add']],
  ['queue.*(stuck|slow)', ['queue + stuck,slow']],
  ['(draw|plot).+(bar.*?chart|graphs?)', ['bar chart,graph + draw,plot']],
  ['\\bblue.?green\\b|canary[-_ ]release', ['blue green,canary release']],
  ['(?i)optimi[sz]e\\s+\\w+\\s+quer(y|ies)', ['query,queries + optimise,optimize']],
  [
    '(find|list).*(stale|dead|old).*branch',
    ['branch + stale,dead,old + find', 'branch + stale,dead,old + list'],
  ],
  ['convert.*(to|into).*(pdf|svg)', ['convert + pdf,svg']],
  ['(만들|추가).*?(차트|그래프)', ['차트,그래프 + 만들,추가']],
  ['deploy(?!ment)', []],
  ['(unclosed', []],
  ['(a|b)'.repeat(40), []],
  ['.*', []],
] as const) {
  test(`the pattern ${pattern.slice(0, 50)}`, () => {
    const { triggers, leftOut } = convert({ skills: { a: patterns(pattern), b: rule('low', 'other') } });
    const shown = triggers
      .filter(({ command }) => command === '/a')
      .map((one) => [one.keywords, one.context_hints, one.context_required].filter(Boolean).join(' + '));
    assert.deepEqual(shown, expected);
    assert.equal(leftOut.length, expected.length > 0 ? 0 : 1);
  });
}

test("a pattern that narrows another skill's keyword wins, both are suggested, and check finds no fault", () => {
  const { triggers } = convert({
    skills: {
      server: rule('high', 'route', 'endpoint'),
      prober: patterns('(test|verify).*?(route|endpoint)', 'probe.*route'),
    },
  });
  const suggested = (prompt) => {
    const { winner, otherTopics } = matchWinner(tableOf(...triggers), prompt);
    return [winner, ...otherTopics].map(({ row }) => row.trigger.command);
  };
  assert.deepEqual(suggested('testing the new routes'), ['/prober', '/server']);
  assert.deepEqual(suggested('add a route'), ['/server']);
  assert.deepEqual(
    checkProject(projectOf({ [TABLE]: { triggers } })).filter(({ severity }) => severity !== 'info'),
    [],
  );
});

test("a pattern does not get round a guard of the table's own", () => {
  const triggers = [{ keywords: ['cluster'], command: '/a', context_hints: ['approved'] }];
  assert.deepEqual(
    convert({ skills: { a: patterns('create.*cluster') } }, { [TABLE]: { triggers } }).triggers,
    [],
  );
});

import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appendCase } from '../../core/routing-tests/append';
import { readCases } from '../../core/routing-tests/cases';
import { runTests } from '../../core/routing-tests/run';
import { projectOf } from '../support/project';
import { sandbox } from '../support/sandbox';
import { repository } from './repository';

const TESTS = '.omao/triggers.test.yaml';
const TABLE = {
  '.omao/triggers.json': {
    triggers: [
      { keywords: ['ship-it'], command: '/ship', context_hints: ['staging'] },
      { keywords: ['결제 점검'], command: '/audit' },
    ],
  },
};
const casesOf = (text) => readCases({ path: TESTS, kind: 'tests', text });
const resultOf = (entry, files = TABLE) =>
  runTests(projectOf({ ...files, [TESTS]: { cases: [entry] } }), false).results[0];

test('passing cases exit 0, and triggers without a case are listed', () => {
  const text =
    '\ufeffcases:\r\n- prompt: ship-it to staging\r\n  expect: /ship\r\n- {prompt: 007, expect: null}\r\n';
  const { status, stdout } = sandbox({ ...TABLE, [TESTS]: text }).cli(['test']);
  assert.equal(status, 0);
  assert.equal(
    stdout,
    'No case covers these triggers:\n  /audit (.omao/triggers.json:14)\nPassed: 2. Failed: 0.\n',
  );
});

test('a failure exits 1 with its place and cause, in each format', () => {
  const box = sandbox({ ...TABLE, [TESTS]: 'cases:\n  - prompt: ship-it\n    expect: /ship\n' });
  const { status, stdout } = box.cli(['test']);
  assert.equal(status, 1);
  assert.match(
    stdout,
    /yaml:2: "ship-it": expected \/ship, got no suggestion\.\n +\/ship: needs one of the hints "staging"/,
  );
  assert.match(
    box.cli(['test', '--format', 'github']).stdout,
    /^::error file=\.omao\/triggers\.test\.yaml,line=2,.*\n$/,
  );
  assert.equal(JSON.parse(box.cli(['test', '--format', 'json']).stdout).results[0].passed, false);
});

test('explains a command that was never a candidate', () => {
  assert.match(
    resultOf({ prompt: 'hello', expect: '/ship' }).explanation[0],
    /No keyword of \/ship.*"ship-it"/,
  );
  assert.match(resultOf({ prompt: 'hello', expect: '/shipp' }).explanation[0], /Did you mean \/ship\?/);
  assert.match(resultOf({ prompt: '#noauto ship-it', expect: '/ship' }).explanation[0], /#noauto/);
  assert.equal(resultOf({ prompt: 'ship-it to staging', expect: null }).passed, false);
});

test('uses the table as it would be compiled, and says where the hook differs', () => {
  const files = { 'a.oma.yaml': { plugin: 'a', triggers: [{ keywords: ['page-me'], command: '/page' }] } };
  const { passed, note } = resultOf({ prompt: 'page-me', expect: '/page' }, files);
  assert.equal(passed, true);
  assert.match(note, /Until "compile"/);
});

test('a skill case takes the likeliest skill, and a failure calls it an estimate', () => {
  const skill = (name, description) => ({
    [`.claude/skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n---\n`,
  });
  const files = {
    ...skill('invoices', 'Reconciles invoices with the bank ledger.'),
    ...skill('charts', 'Draws charts from a spreadsheet.'),
  };
  const prompt = 'reconcile the ledger';
  assert.equal(resultOf({ prompt, skill: 'invoices' }, files).passed, true);
  const { passed, explanation } = resultOf({ prompt, skill: 'charts' }, files);
  assert.equal(passed, false);
  assert.match(explanation.join('\n'), /invoices shares[^]*lexical estimate/);
  assert.match(resultOf({ prompt, skill: 'nope' }, files).explanation.join(), /no skill "nope"/);
});

test('personal triggers count only once git tracks them', () => {
  const box = repository({ ...TABLE, [TESTS]: { cases: [{ prompt: '결제점검 해줘', expect: '/audit' }] } });
  box.write({ '.omao/triggers.local.json': { triggers: [{ keywords: ['결제 점검'], command: '/mine' }] } });
  assert.equal(box.cli(['test']).status, 0);
  box.commit();
  assert.equal(box.cli(['test']).status, 1);
});

for (const [text, message] of [
  ['cases:\n- prompt: a\n', /:2: Give this case either/],
  ['cases:\n- {prompt: a, expected: /a}\n', /either "expect"/],
  ['cases:\n- {prompt: a, expect: /a, skill: b}\n', /either "expect"/],
  ['cases:\n- {prompt: a, expect: false}\n', /"expect" must be/],
  ['cases:\n- {prompt: a, skill: null}\n', /"skill" must be/],
  ['cases:\n- prompt: #noauto ship-it\n  expect: null\n', /in quotes/],
  ['cases:\n- ship-it\n', /A case needs/],
  ['cases:\n- prompt: a\n  expect: /a\n  prompt: b\n  expect: null\n', /:4: "prompt" is given twice/],
  ['tests:\n- {prompt: a, expect: null}\n', /list under "cases:"/],
  ['cases: [', /yaml:1/],
  ['', /list under "cases:"/],
]) {
  test(`refuses ${JSON.stringify(text)}`, () => {
    assert.throws(() => runTests(projectOf({ [TESTS]: text }), false), message);
  });
}

test('without cases or a readable table it cannot run, even where no suggestion is expected', () => {
  assert.equal(sandbox(TABLE).cli(['test']).status, 2);
  for (const broken of ['.omao/triggers.json', 'a.oma.yaml'])
    assert.throws(() => resultOf({ prompt: 'a', expect: null }, { [broken]: '{' }), /No case was run/);
});

test('ids are unique, and outlive a new case', () => {
  const ids = (...prompts) =>
    casesOf(JSON.stringify({ cases: prompts.map((prompt) => ({ prompt, expect: null })) })).cases.map(
      ({ id }) => id,
    );
  assert.equal(new Set(ids('a', 'a', 'b')).size, 3);
  assert.deepEqual(ids('c', 'a', 'b').slice(1), ids('a', 'b'));
});

test('any prompt can be appended to any layout, and reads back', () => {
  const layouts = fc.constantFrom(
    '',
    '# Ours',
    '---\n',
    'cases:\n',
    'cases: []\n',
    'cases:\r\n- prompt: a # why\r\n  expect: null',
    'cases:\n  - expect: /a\n    prompt: |\n      two\n      lines\n\n# End\n',
  );
  const prompts = fc.string({ unit: 'binary', minLength: 1 }).map((text) => `${text}: #"\n`);
  fc.assert(
    fc.property(layouts, prompts, fc.constantFrom(null, '/a', 'null'), (before, prompt, command) => {
      const { text, span } = appendCase(before, prompt, command);
      const read = (of) => casesOf(of).cases.map((one) => [one.prompt, one.expected.command]);
      assert.deepEqual(read(text), [...read(before), [prompt, command]]);
      assert.deepEqual(text.match(/# \w+/g), before.match(/# \w+/g));
      assert.match(text.slice(span.start, span.end), /^\{?prompt: /);
    }),
    { seed: 4, numRuns: 400 },
  );
  assert.throws(() => appendCase('cases: [', 'a', null), /No case can be added/);
});

test('a prompt of several lines is saved as a block, where that keeps it exactly', () => {
  assert.equal(
    appendCase('cases:\r\n', 'look:\n\n  at ops-mode', null).text,
    'cases:\r\n  - prompt: |-\r\n      look:\r\n\r\n        at ops-mode\r\n    expect: null\r\n',
  );
  const pieces = fc.constantFrom(
    'a',
    '가',
    '\n',
    '\n',
    ' ',
    '\t',
    '#',
    '---',
    ': ',
    '\r',
    '\u0085',
    '\u00a0',
    '\ufeff',
    '😀',
  );
  const prompts = fc
    .array(pieces)
    .map((all) => all.join(''))
    .filter((prompt) => prompt.trim() !== '');
  const layouts = fc.constantFrom(
    '',
    'cases: []',
    'cases:\r\n- prompt: a\r\n  expect: null\r\n        # End\r\n',
  );
  fc.assert(
    fc.property(layouts, prompts, (before, prompt) => {
      assert.equal(casesOf(appendCase(before, prompt, null).text).cases.at(-1).prompt, prompt);
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test('a prompt that "#12" cuts short is refused, and one with a comment after it is not', () => {
  const problemsOf = (prompt) => casesOf(`cases:\n  - prompt: ${prompt}\n    expect: null\n`).problems;
  assert.match(problemsOf('이슈 #12 결제 점검')[0].message, /put the text in quotes/);
  assert.deepEqual([...problemsOf('결제 # too vague'), ...problemsOf('"이슈 #12"')], []);
});

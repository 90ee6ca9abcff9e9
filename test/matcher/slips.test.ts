import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compileFaults } from '../../core/compile/faults';
import { readProjectConfig } from '../../core/config/project-config';
import { route } from '../../core/matcher/match';
import { checkProject } from '../../core/rules/check';
import { fixesOf } from '../../core/rules/rule';
import { compiledTable } from '../../core/tables/tables';
import { isSensitive } from '../../core/triggers/command';
import { withFix } from '../support/findings';
import { projectOf } from '../support/project';
import { sandbox } from '../support/sandbox';

const inTable = (fields) =>
  projectOf({ '.omao/triggers.json': { triggers: [{ keywords: ['ship-it'], command: '/x', ...fields }] } });
const inSource = (lines) =>
  projectOf({ 'p.oma.yaml': `version: 2\nplugin: p\ntriggers:\n  - id: a\n    command: /x\n${lines}\n` });
const fires = (project, prompt) => route(compiledTable(project), prompt)?.trigger.command === '/x';
const findings = (project) => checkProject(project).filter(({ rule }) => rule === 'schema');
const severities = (project) => findings(project).map(({ severity }) => severity);
const fixed = (project, choice = 0) => withFix(project, fixesOf(findings(project)[0])[choice]);

const GUARDS =
  'context_hint contextHints hints hint Context_Hints context-hints contex_hints context_hnits context ' +
  'required requires contextRequired context_require context_requierd required_context when only_if guards 힌트 ' +
  'guard_words onlyWith when_any must_include needs conetxt';

for (const key of GUARDS.split(' ')) {
  test(`"${key}" makes a trigger invalid, and the fix makes it the guard`, () => {
    const source = inSource(`    keywords: [ship-it]\n    ${key}: [prod]`);
    assert.match(compileFaults(source)[0].message, /looks like a guard/);
    for (const project of [inTable({ [key]: ['prod'] }), source]) {
      assert.deepEqual(severities(project), ['error']);
      assert.equal(fires(project, 'ship-it prod'), false);
      const mended = fixed(project);
      assert.deepEqual(
        [severities(mended), fires(mended, 'ship-it'), fires(mended, 'ship-it prod')],
        [[], false, true],
      );
    }
  });
}

test('a switch that no trigger has makes it invalid, unless it asks for nothing', () => {
  for (const [key, value] of Object.entries({ enabled: false, disabled: true, requireConfirmation: true })) {
    const project = inTable({ [key]: value });
    assert.deepEqual([severities(project), fires(project, 'ship-it')], [['error'], false]);
    assert.equal(fires(fixed(project), 'ship-it'), true);
    assert.equal(fires(inTable({ [key]: !value }), 'ship-it'), true);
  }
});

test('words that were meant to rule a prompt out are never turned into hints', () => {
  for (const key of ['unless', 'except', 'excludeContext', 'negative_hints', 'skipIf', 'not_when']) {
    const project = inTable({ [key]: ['draft'] });
    assert.deepEqual([severities(project), fires(project, 'ship-it draft')], [['error'], false], key);
    assert.deepEqual(fixesOf(findings(project)[0]), [], key);
  }
});

test('other unknown keys leave a trigger working', () => {
  for (const fields of [
    { 'argument-hint': '<env>' },
    { _context_hints: ['a'] },
    { requiresLogin: true },
    { owner: 'a' },
  ]) {
    assert.deepEqual([severities(inTable(fields)), fires(inTable(fields), 'ship-it')], [['warning'], true]);
  }
});

for (const [fields, property, value] of [
  [{ keywords: 'ship-it' }, 'keywords', ['ship-it']],
  [{ keywords: ['ship-it', 404] }, 'keywords', ['ship-it', '404']],
  [{ context_hints: 'prod' }, 'hints', ['prod']],
  [{ context_required: 'prod' }, 'required', ['prod']],
  [{ context_hints: null }, 'hints', []],
  [{ priority: '10' }, 'priority', 10],
  [{ priority: null }, 'priority', undefined],
  [{ description: null }, 'description', undefined],
  [{ topic: 'true' }, 'topic', true],
  [{ exact: 'no' }, 'exact', false],
  [{ id: 7 }, 'id', '7'],
]) {
  test(`${JSON.stringify(fields)} is read, with a warning whose fix keeps the meaning`, () => {
    const project = inTable(fields);
    assert.deepEqual([severities(project), severities(fixed(project))], [['warning'], []]);
    for (const one of [project, fixed(project)])
      assert.deepEqual(route(compiledTable(one), 'ship-it prod').trigger[property], value);
  });
}

test('words with commas could be a phrase or a list, so they are not guessed at', () => {
  const project = inTable({ keywords: 'ship-it, launch' });
  assert.deepEqual([severities(project), fires(project, 'launch')], [['error'], false]);
  assert.equal(fires(fixed(project), 'launch'), true);
});

test('in YAML, null is no list and not the word "null"', () => {
  assert.equal(fires(inSource('    keywords: ship-it\n    context_hints: null'), 'ship-it'), true);
});

test('a YAML word that a # would cut is refused, with a fix for each meaning', () => {
  const project = inSource(
    '    keywords:\n      - fix #urgent\r\n      - mend # a comment\n      - "heal" #another',
  );
  assert.match(compileFaults(project)[0].message, /"#urgent" for a comment/);
  assert.deepEqual(
    [0, 1].map((choice) => route(compiledTable(fixed(project, choice)), 'mend').trigger.keywords[0]),
    ['fix #urgent', 'fix'],
  );
  const skill = '---\nname: s\ndescription: d\ntriggers:\n  - fix #urgent\n---\n';
  assert.equal(compileFaults(projectOf({ '.claude/skills/s/SKILL.md': skill }))[0].line, 5);
});

test('a sensitive command is known with or without its slash, and with stray spaces', () => {
  for (const command of ['/db:drop now', 'db:drop']) {
    for (const pattern of ['/db:*', 'db:*', ' /db:drop ', '*/db:drop'])
      assert.ok(isSensitive(command, [pattern]), pattern);
    assert.equal(isSensitive(command, ['b:*', '/db']), false);
  }
});

test('sensitive commands are read from text too, and what cannot be read is noticed', () => {
  assert.deepEqual(readProjectConfig({ sensitiveCommands: '/db:*, /x' }).sensitiveCommands.slice(1), [
    '/db:*',
    '/x',
  ]);
  const configs = [
    { sensitiveCommands: '/x' },
    { sensitiveCommands: { '/x': true } },
    { sensitive_commands: ['/x'] },
  ];
  assert.deepEqual(
    configs.map((config) => readProjectConfig(config).hidesSensitive),
    [false, true, true],
  );
});

test('no slip in a config drops its guard', () => {
  const box = sandbox({ '.omao/triggers.json': { triggers: [{ keywords: ['ship-it'], command: '/db:x' }] } });
  box.write({ '../home/.claude/oma-triggers/config.json': { features: ['triggers', 'guards'] } });
  const push = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'git push' } };
  for (const config of [
    { snesitiveCommands: ['/db:*'], confirmBefor: ['git push'] },
    { rules: { sensitiveCommands: ['/a /db:*'] }, guards: { confirmBefore: ['git push'] } },
    '{"sensitiveCommands": ["/db:*"], "confirmBefore": ["git push"], "sensitiveCommands": [], "confirmBefore": []}',
    '["/db:*"]',
  ]) {
    box.write({ '.omao/oma-triggers.json': config });
    assert.match(
      box.hook({ hook_event_name: 'UserPromptSubmit', prompt: 'ship-it now' }).stdout,
      /The command is sensitive/,
    );
    assert.match(box.hook(push).stdout, /"permissionDecision":"ask"/);
  }
});

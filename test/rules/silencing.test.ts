import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compiledText } from '../../core/compile/table-text';
import { documentOf, withFiles } from '../../core/project/project';
import { reviewJson } from '../../core/review/diff/json';
import { compareProjects } from '../../core/review/diff/review';
import { checkProject } from '../../core/rules/check';
import { fixesOf } from '../../core/rules/rule';
import { silenceFix } from '../../core/rules/silencing/write';
import { liveTable } from '../../core/tables/tables';
import { assertFindings, withFix } from '../support/findings';
import { asText, projectOf } from '../support/project';

const [TABLE, CONFIG] = ['.omao/triggers.json', '.omao/oma-triggers.json'];
const [SOURCE, SKILL, SETTINGS] = ['ops.oma.yaml', '.claude/skills/ship/SKILL.md', '.claude/settings.json'];
const machine = { root: '/project', home: '/home', exists: () => false };
const trigger = (keyword, command, more = {}) => ({ keywords: [keyword], command, ...more });
const rulesIn = (files) => checkProject(projectOf(files)).map(({ rule }) => rule);

const FAULTY = {
  [TABLE]: asText({
    colour: 'red',
    triggers: [trigger('ship-it', '/ship'), trigger('ship-it', '/send'), trigger('x-ray', '/a; b')],
  }),
  [CONFIG]: '{"rules": {"no-such-rule": "off"}}',
  [SOURCE]: `version: 1
plugin: ops
colour: red
triggers:
  # Ours.
  - id: page
    description: |
      Pages.
    keywords: [page-me, page-me]
    command: /ship
  - {id: boot, keywords: [boot-up], command: /ops:platform-bootstrap}
  - id: again
    command: /other
    keywords:
      - page-me
`,
  [SKILL]: `---
name: ship
description: Helps. See /no-such-skill.
---
Read [this](gone.md) first.

| Page | Link |
| --- | --- |
| Two | [two](lost.md) |

\`\`\`sh
terraform destroy
\`\`\`
`,
  '.claude/skills/bare/SKILL.md': 'No front matter.',
  [SETTINGS]: asText({
    hooks: {
      Stopp: [],
      PreToolUse: [{ matcher: 'bash', hooks: [{ type: 'command', command: './gone.sh', timeout: 30_000 }] }],
    },
  }),
};

function silenced(project, finding, reason) {
  const fix = silenceFix(project, finding);
  const file = withFix(project, fix).files.get(fix.file);
  const text = file.text.slice(0, fix.reasonAt) + reason + file.text.slice(fix.reasonAt);
  return withFiles(project, [{ ...file, text }]);
}

const withoutKey = (value) =>
  JSON.stringify(value ?? null, (key, inner) => (key === 'oma-ignore' ? undefined : inner));
const describe = (project) => checkProject(project).map(({ at, rule }) => `${at.file} ${rule}`);

test('the quick fix silences its finding, brings no other, and changes no value, in any order and layout', () => {
  const layout = fc.constantFrom(
    (text) => text,
    (text) => text.replaceAll('\n', '\r\n'),
    (text) => (text.startsWith('{') ? JSON.stringify(JSON.parse(text)) : text.trimEnd()),
  );
  const seen = new Set();
  fc.assert(
    fc.property(layout, fc.array(fc.nat(), { minLength: 4, maxLength: 8 }), (lay, picks) => {
      const start = projectOf(
        Object.fromEntries(Object.entries(FAULTY).map(([path, text]) => [path, lay(text)])),
        { machine },
      );
      let project = start;
      for (const pick of picks) {
        const findings = checkProject(project);
        const finding = findings[pick % findings.length];
        const expected = describe(project).toSpliced(pick % findings.length, 1);
        seen.add(finding.at.file);
        project = silenced(project, finding, 'As agreed.');
        const left = describe(project);
        assert.ok(
          left.length <= expected.length,
          `${finding.rule}\n${project.files.get(finding.at.file).text}`,
        );
        assert.deepEqual(
          left.filter((one) => !expected.includes(one)),
          [],
        );
      }
      for (const [path, file] of project.files) {
        assert.equal(withoutKey(documentOf(file).value), withoutKey(documentOf(start.files.get(path)).value));
        if (path.endsWith('.json')) JSON.parse(file.text);
      }
      assert.doesNotMatch(JSON.stringify(documentOf(project.files.get(SOURCE)).value), /oma-ignore/);
      assert.deepEqual(Object.keys(JSON.parse(project.files.get(SETTINGS).text).hooks), [
        'Stopp',
        'PreToolUse',
      ]);
      const routes = ({ rows }) => rows.map(({ trigger }) => [trigger.command, trigger.problems]);
      assert.deepEqual(routes(liveTable(project)), routes(liveTable(start)));
    }),
    { seed: 4, numRuns: 40 },
  );
  assert.equal(seen.size, Object.keys(FAULTY).length);
});

test('a silencing covers its own trigger, item or line, and no other', () => {
  const unsafe = (name, more = {}) =>
    trigger(name, more['oma-ignore'] ? `/${name}; x` : `«/${name}; x»`, more);
  const json = asText({
    triggers: [unsafe('aa', { 'oma-ignore': { 'unsafe-command': 'Why.' } }), unsafe('bb')],
  });
  assertFindings('unsafe-command', {
    [TABLE]: json.replace('"«', '«"').replace('»"', '"»'),
    [SOURCE]: `triggers:
  # oma-ignore unsafe-command: Why.
  # oma-ignore schema: Why.

  - keywords: [cc]
    command: /cc; x
  - keywords: [dd]
    command: /dd; x # oma-ignore unsafe-command: Why.
  - description: |
      # oma-ignore unsafe-command: Only text.
    command: «/ee; x»
    keywords: [ee]
`,
    'all.oma.yaml': 'triggers: [{keywords: [ff], command: /ff; x}]\n# oma-ignore-file unsafe-command: Why.',
  });
  const body = '<!-- oma-ignore skill-broken-reference: Built. -->\n[a](a.md)\n[b](«b.md»)\n';
  assertFindings(
    'skill-broken-reference',
    { [SKILL]: `---\ndescription: Ships.\n---\n${body}` },
    { machine },
  );
});

test('one that is not needed, names no rule or gives no reason is reported, and can be removed', () => {
  const { project, findings } = assertFindings('silencing', {
    [TABLE]: '{"triggers": [], "oma-ignore": {«"priority-tie": "Old."», «"unsafe-comand": "Why."»}}',
    [SOURCE]: `version: 1\nplugin: ops\n«# oma-ignore schema»\ncolour: red\n«# oma-ignore»\n`,
    [SKILL]:
      '---\nname: ship\n---\n«<!-- oma-ignore syntax: Why. -->»\n```\n<!-- oma-ignore example -->\n```\n',
  });
  assert.deepEqual(
    findings.map(({ message }) => message),
    [
      'The rule "syntax" cannot be silenced.',
      'priority-tie finds nothing here, so this is no longer needed. Remove it.',
      'There is no rule "unsafe-comand". Did you mean "unsafe-command"?',
      'Say why schema is silenced here.',
      'This silences nothing. Write it as oma-ignore rule: reason',
    ],
  );
  assert.equal(
    withFix(project, fixesOf(findings[4])[0]).files.get(SOURCE).text,
    'version: 1\nplugin: ops\n# oma-ignore schema\ncolour: red\n',
  );
  const stale = { [TABLE]: { 'oma-ignore': { 'priority-tie': 'Old.' } } };
  assert.deepEqual(rulesIn({ ...stale, [CONFIG]: { rules: { 'priority-tie': 'off' } } }), []);
});

test('ignored paths get no findings, cause none, and are not compiled; their commands still exist', () => {
  const source = (plugin, command) => ({
    version: 1,
    plugin,
    triggers: [trigger('ship-it', command, { id: plugin })],
  });
  const files = {
    [SOURCE]: source('ops', '/ship'),
    '보관/old.oma.yaml': source('old', '/old'),
    '보관/broken.oma.yaml': '{',
    '보관/B.OMA.YAML': '',
    [SKILL]: 'No front matter.',
  };
  assert.ok(rulesIn(files).length > 3);
  const ignoring = { ...files, [CONFIG]: { ignore: ['./보관/'.normalize('NFD'), '.claude/skills/s*'] } };
  assert.deepEqual(rulesIn(ignoring), []);
  assert.deepEqual(
    JSON.parse(compiledText(projectOf(ignoring))).triggers.map(({ id }) => id),
    ['ops'],
  );
  assert.deepEqual(rulesIn({ [CONFIG]: { ignore: ['*'], colour: 'red' } }), ['schema']);
});

test('diff lists a new silencing, one that hides more, and a newly ignored path, as risks', () => {
  const risks = (before, after) =>
    reviewJson({ nested: [], ...compareProjects(projectOf(before), projectOf(after)) }).risks.map(
      ({ message }) => message,
    );
  const table = (count, more = { 'oma-ignore': { 'unsafe-command': 'Why.' } }) => ({
    [TABLE]: { ...more, triggers: ['aa', 'bb'].slice(0, count).map((name) => trigger(name, `/${name}; x`)) },
  });
  const risk = 'The rule unsafe-command is silenced at .omao/triggers.json:3. The reason given: "Why."';
  assert.deepEqual(risks(table(1, {}), table(1)), [risk]);
  assert.deepEqual(risks(table(1), table(2)), [risk]);
  assert.deepEqual(risks(table(2), table(1)), []);
  const ignoring = (...ignore) => ({ [CONFIG]: { ignore }, 'old/SKILL.md': '' });
  assert.match(risks(ignoring(), ignoring('old/')).join(), /^old\/ is now ignored/);
  assert.match(
    risks(ignoring('old/*', '!SKILL.md'), ignoring('old/*')).join(),
    /^old\/SKILL.md is now ignored/,
  );
  assert.deepEqual(risks(ignoring('old/'), ignoring()), []);
});

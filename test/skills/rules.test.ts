import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateSkills } from '../../bench/skills';
import { checkProject } from '../../core/rules/check';
import { fixesOf } from '../../core/rules/rule';
import { skillAt } from '../../core/skills/skill';
import { assertFindings, withFix } from '../support/findings';
import { projectOf } from '../support/project';
import { GOOD, skillFiles, skillPath, skillText } from './support';

const A = skillPath('a');

/** Asserts the marks in one skill, and gives its text after the first finding's first fix. */
function fixed(rule, marked, others = {}) {
  const { project, findings } = assertFindings(rule, { [A]: marked, ...others });
  return withFix(project, fixesOf(findings[0])[0]).files.get(A).text;
}

test('a well-made skill has no finding', () => {
  assert.deepEqual(checkProject(projectOf(skillFiles({ 'sales-report': GOOD }))), []);
});

test('skill-floor', () => {
  assertFindings('skill-floor', {
    [A]: skillText('a', '«리포트를 보냅니다.»'),
    'test/fixtures/x/SKILL.md': 'broken',
  });
  assertFindings('skill-floor', { [A]: '---\nname: a\n«description»:\n---\n' });
  assert.equal(
    fixed('skill-floor', `«---»\r\ndescription: ${GOOD}\r\n---\r\n`),
    `---\r\ndescription: ${GOOD}\r\nname: "a"\r\n---\r\n`,
  );
  assert.equal(fixed('skill-floor', `«»\n${skillText('a')}`), skillText('a'));
  assert.equal(
    fixed('skill-floor', skillText('a', '«Fixes» #12 and "bugs" like it')),
    skillText('a', '"Fixes #12 and \\"bugs\\" like it"'),
  );
});

test('the fix for broken YAML keeps every word of a description, and every other byte', () => {
  const word = fc.constantFrom('매출', 'when:', '"a"', "it's", '#1', '[x]', 'C:\\d', '🚀', 'report');
  const line = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  const property = fc.property(line, line, fc.constantFrom('\n', '\r\n'), (first, second, end) => {
    const text = skillText('a', `Use when: ${first}\n  and ${second}`, 'model: haiku\n').replaceAll(
      '\n',
      end,
    );
    const project = projectOf({ [A]: text });
    const { file, fields } = skillAt(withFix(project, fixesOf(checkProject(project)[0])[0]), A);
    assert.equal(fields.description, `Use when: ${first} and ${second}`);
    const around = (whole) => whole.replace(/description:[^]*(?=\r?\nmodel)/, '');
    assert.equal(around(file.text), around(text));
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test('skill-frontmatter', () => {
  const rule = 'skill-frontmatter';
  assert.equal(
    fixed(rule, skillText('a', `${GOOD} «#finance too»`)),
    skillText('a', `"${GOOD} #finance too"`),
  );
  assert.equal(fixed(rule, skillText('a', `${GOOD} «---» more`)), skillText('a', `${GOOD} — more`));
  assert.equal(
    fixed(rule, skillText('a', GOOD, '«when-to-use»: x\n')),
    skillText('a', GOOD, 'when_to_use: x\n'),
  );
  assertFindings(rule, { [A]: skillText('a', GOOD, '«name»: b\n') });
  assertFindings(rule, { [A]: skillText('a', `"${GOOD} #1" # note`, 'tools: x\ntags: [y]\nversion: 1\n') });
  assertFindings(rule, { [A]: skillText('a', 'x'.repeat(1536)) });
  assertFindings(rule, { [A]: `---\n«description»: ${'x'.repeat(1530)}\nwhen_to_use: four\n---\n` });
});

test('skill-frontmatter reports a group folder once', () => {
  const marked = (name) => skillText(name).replace('---', '«---»');
  const { findings } = assertFindings('skill-frontmatter', {
    [skillPath('group/a')]: marked('a'),
    [skillPath('group/b')]: skillText('b'),
    'p/.claude-plugin/plugin.json': { name: 'p' },
    'p/skills/group/c/SKILL.md': marked('c'),
    'q/.claude-plugin/plugin.json': { name: 'q', skills: ['./skills/group'] },
    'q/skills/group/d/SKILL.md': skillText('d'),
  });
  assert.deepEqual(
    findings.map(({ severity }) => severity),
    ['warning', 'info'],
  );
});

test('skill-duplicate-name', () => {
  const rule = 'skill-duplicate-name';
  assert.equal(fixed(rule, skillText('«b»'), { [skillPath('b')]: skillText('b') }), skillText('"a"'));
  assertFindings(rule, { [A]: skillText('«a»'), '.claude/commands/a.md': 'Do something else.' });
  assertFindings(rule, { [A]: skillText('a'), '.claude/commands/a.md': 'Run the skill.' });
  assertFindings(rule, {
    [A]: skillText('a'),
    'p/.claude-plugin/plugin.json': { name: 'p' },
    'p/skills/one/a/SKILL.md': skillText('a', `One. ${GOOD}`),
    'p/skills/two/a/SKILL.md': skillText('«a»', `Two. ${GOOD}`),
  });
});

test('skill-broken-reference finds commands that are not there', () => {
  const rule = 'skill-broken-reference';
  const others = skillFiles({ 'send-summary': 'Posts a short digest when asked for one.' });
  const sentence = (name) => skillText('a', `${GOOD} 단발성 요약은 ${name}를 사용하세요.`);
  assert.equal(fixed(rule, sentence('«/send-sumary»'), others), sentence('/send-summary'));
  assertFindings(rule, { [A]: skillText('a', `${GOOD} For slides, use «/deck».`) });
  const harmless =
    'Use /init or /other:tool, and/or use /tmp, /api/user-list, the /health-check endpoint, https://x.dev/a-b, /a-b.md.';
  assertFindings(rule, { [A]: skillText('a', harmless) });
});

test('skill-broken-reference finds links to files that are not there', () => {
  const present = ['/p/.claude/skills/a/my notes.md', '/p/docs/root.md'];
  const machine = { root: '/p', home: '/h', exists: (path) => present.includes(path) };
  const body = [
    '[gone](«references/gone.md»#top) [here](my%20notes.md) [root](docs/root.md) [web](https://x.dev/a.md)',
    '`[code](a.md)` [blank]({name}.md) [outside](../../../../a.md)',
    '```md\n[example](a.md)\n```',
  ];
  assertFindings('skill-broken-reference', { [A]: skillText('a', GOOD, '', body.join('\n')) }, { machine });
});

test('skill-broken-reference reports a missing file once, and a doubtful link as information', () => {
  const machine = { root: '/p', home: '/h', exists: () => false };
  const { findings } = assertFindings(
    'skill-broken-reference',
    {
      [A]: skillText('a', GOOD, '', '[x](«../shared/x.md») [again](./../shared/x.md) [example](«output.md»)'),
      [skillPath('b')]: skillText('b', GOOD, '', '[x](../shared/x.md)'),
    },
    { machine },
  );
  assert.deepEqual(
    findings.map(({ severity, related }) => [severity, related.length]),
    [
      ['warning', 2],
      ['info', 0],
    ],
  );
});

test('skill-listing-budget gives one finding, by how far the listing is over', () => {
  const severities = (count) =>
    checkProject(projectOf(generateSkills(count))).flatMap(({ rule, severity }) =>
      rule === 'skill-listing-budget' ? [severity] : [],
    );
  assert.deepEqual([20, 80, 300].map(severities), [[], ['info'], ['warning']]);
});

const advised = (name, description, more?, body?) =>
  skillText(name, description, more, body).replace('description:', '«description»:');

test('skill-no-when', () => {
  assertFindings('skill-no-when', {
    [A]: advised('a', 'Builds the weekly sales workbook.'),
    [skillPath('b')]: advised('b', '주간 매출 리포트를 엑셀로 만들어 발송합니다.'),
    [skillPath('c')]: skillText('c', 'Builds the weekly sales workbook.', 'when_to_use: On Mondays\n'),
    ...skillFiles({ d: GOOD, e: '매출 집계 결과를 정기 발송할 때 사용합니다.', f: 'Too short.' }),
  });
});

test('advice that fits many skills is given once', () => {
  const many = Object.fromEntries([...'abcdef'].map((name) => [name, 'Builds the weekly sales workbook.']));
  const { findings } = assertFindings('skill-no-when', { ...skillFiles(many), [A]: advised('a', many.a) });
  assert.match(findings[0].message, /5 other skills/);
});

test('skill-no-boundary', () => {
  const first = 'Reviews a pull request for bugs, naming, dead code and missing tests, and posts comments.';
  const second =
    'Scans a pull request for leaked secrets, unsafe queries and weak ciphers, and posts comments on compliance, licences and CVEs.';
  assertFindings('skill-no-boundary', { [A]: skillText('a', first), [skillPath('b')]: advised('b', second) });
  assertFindings('skill-no-boundary', skillFiles({ a: first, b: `${second} Not for style.` }));
});

test('skill-no-unique-term', () => {
  assertFindings('skill-no-unique-term', {
    [A]: advised('a', 'Helps with various tasks on files when the user needs a report.'),
    ...skillFiles({ b: 'Mails the weekly sales report to finance as a workbook.' }),
  });
});

test('skill-name-prefix', () => {
  assertFindings('skill-name-prefix', {
    [skillPath('report')]: skillText('«report»'),
    [skillPath('helper')]: skillText('«helper»'),
    ...skillFiles({ 'sales-reports': GOOD, pdf: GOOD, 'pdf-forms': GOOD }),
  });
});

test('skill-slash-only', () => {
  assert.equal(
    fixed('skill-slash-only', skillText('a', GOOD, '«disable-model-invocation»: true\n')),
    skillText('a'),
  );
  assertFindings('skill-slash-only', { [A]: skillText('a', GOOD, 'disable-model-invocation: false\n') });
});

test('skill-no-confirmation', () => {
  const rule = 'skill-no-confirmation';
  const deploys = '서비스를 운영 서버에 배포합니다. 출시할 때 사용합니다.';
  assertFindings(rule, { [A]: fixed(rule, advised('a', deploys)) });
  assertFindings(rule, { [A]: advised('a', 'Finds stale branches and deletes them.') });
  assertFindings(rule, { [A]: skillText('a', GOOD, '', '```sh\n«terraform destroy»\n```\n') });
  const quiet = [
    [deploys, '"운영에 배포합니다. 진행할까요?"라고 묻는다.'],
    [GOOD, 'Ask the user first.\n\nThen run `npm publish`.'],
    [GOOD, 'Never run `git push --force`.\n\nnpm publish --dry-run'],
    ['Tracks issues, tags and releases in GitHub for a team.', 'List them.'],
    ['Release management for issues and deploys across teams.', 'List them.'],
    ['Writes release notes when a version is tagged.', 'List the commits.'],
  ];
  for (const [description, body] of quiet)
    assertFindings(rule, { [A]: skillText('a', description, '', body) });
});

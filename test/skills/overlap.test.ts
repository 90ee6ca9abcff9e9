import assert from 'node:assert/strict';
import { test } from 'node:test';
import { termsOf } from '../../core/skills/terms';
import { generateSkills } from '../../bench/skills';
import { withFiles } from '../../core/project/project';
import { checkProject } from '../../core/rules/check';
import { fixesOf } from '../../core/rules/rule';
import { closestRival } from '../../core/skills/rivals';
import { skillAt } from '../../core/skills/skill';
import { assertFindings, withFix } from '../support/findings';
import { projectOf } from '../support/project';
import { DISTINCT, OVERLAPPING } from './pairs';
import { GOOD, skillFiles, skillPath, skillProject, skillText } from './support';

const overlapsIn = (project) => checkProject(project).filter(({ rule }) => rule === 'skill-overlap');
const RETOLD = 'Mails the weekly sales workbook to finance when they ask for numbers.';

for (const others of [0, 1, 60]) {
  const isReported = (pair) =>
    overlapsIn(projectOf({ ...generateSkills(others), ...skillFiles(pair) })).some(
      ({ at }) => at.file in skillFiles(pair),
    );
  test(`among ${others} other skills, pairs that overlap are reported`, () => {
    assert.deepEqual(
      OVERLAPPING.filter((pair) => !isReported(pair)),
      [],
    );
  });
  test(`among ${others} other skills, pairs with distinct purposes are not`, () => {
    assert.deepEqual(DISTINCT.filter(isReported), []);
  });
}

test('one finding names the sibling and the shared terms, and its fix leaves a gap that is reported', () => {
  const { project, findings } = assertFindings('skill-overlap', skillFiles({ a: GOOD, b: `«${RETOLD}»` }));
  assert.match(findings[0].message, /\/b and \/a .*"weekly", "sales"/);
  assert.equal(findings[0].severity, 'warning');
  assert.equal(findings[0].related[0].at.file, skillPath('a'));
  const fixed = withFix(project, fixesOf(findings[0])[0]);
  const { text } = fixed.files.get(skillPath('b'));
  assert.deepEqual(overlapsIn(fixed), []);
  assertFindings('skill-placeholder', { [skillPath('b')]: text.replace('…', '«…»') });
  assertFindings('skill-placeholder', { [skillPath('b')]: text.replace('…', 'a summary') });
  assertFindings(
    'skill-placeholder',
    skillFiles({ a: `${GOOD} «…»할 때는 /b 스킬을 사용하세요.`, b: '"[«TODO»: say what it does]"' }),
  );
});

test('skills that only have much in common are information', () => {
  const [finding, ...more] = overlapsIn(
    skillProject({
      'run-plan':
        'Carries out a written implementation plan step by step, with a checkpoint after each task.',
      delegate: 'Splits an implementation plan into tasks, and hands each task to a helper.',
    }),
  );
  assert.deepEqual([finding.severity, more], ['info', []]);
});

test('a skill does not overlap with its counterpart', () => {
  for (const names of [
    ['md-to-docx', 'docx-to-md'],
    ['pr-write', 'pr-review'],
  ])
    assert.deepEqual(overlapsIn(skillProject({ [names[0]]: GOOD, [names[1]]: RETOLD })), []);
});

test('skills on their own subjects do not overlap for sharing a paragraph', () => {
  const shared =
    'On first use it interviews the household about budget, allergies and habits, and keeps a diary.';
  const project = skillProject({
    'garden-coach': `Lays out a garden, and picks garden plants by soil and season. ${shared}`,
    'wine-advisor': `Pairs wine with a dish, and stocks a wine cellar by vintage. ${shared}`,
  });
  assert.deepEqual(
    checkProject(project).filter(({ rule }) => /overlap|boundary/.test(rule)),
    [],
  );
});

test("a marketplace's plugins are compared, and added up, only where the project enables them together", () => {
  const long = (index) => `${GOOD} ${`word${index} `.repeat(160)}`;
  const files = {
    '.claude-plugin/marketplace.json': { plugins: ['p', 'q'].map((name) => ({ name, source: `./${name}` })) },
    ...Object.fromEntries(
      [0, 1, 2, 3, 4, 5, 6, 7].map((n) => [
        `${'pq'[n % 2]}/skills/s${n}/SKILL.md`,
        skillText(`s${n}`, long(n >> 1)),
      ]),
    ),
  };
  const rulesIn = (more) => new Set(checkProject(projectOf({ ...files, ...more })).map(({ rule }) => rule));
  const together = rulesIn({ '.claude/settings.json': { enabledPlugins: { 'p@m': true, 'q@m': true } } });
  assert.ok(together.has('skill-overlap') && together.has('skill-listing-budget'));
  assert.ok(!rulesIn({}).has('skill-listing-budget'));
  const across = overlapsIn(projectOf(files)).filter(
    ({ at, related }) => at.file[0] !== related[0].at.file[0],
  );
  assert.deepEqual(across, []);
});

test('the finding goes to the file that was asked for', () => {
  const project = skillProject({ a: GOOD, b: RETOLD });
  const [finding] = overlapsIn(withFiles(project, [{ ...project.files.get(skillPath('a')), named: true }]));
  assert.equal(finding.at.file, skillPath('a'));
});

test('a pair that tells each other apart is not reported', () => {
  const boundaries = [
    'For a one-off summary use /send-summary.',
    'For a one-off, see send-summary instead.',
    '단발성 요약만 보낼 때는 /send-summary 를 사용하세요.',
    '형제 스킬과의 경계 — 요약은 send-summary.',
  ];
  for (const boundary of boundaries)
    assert.deepEqual(overlapsIn(skillProject({ a: `${GOOD} ${boundary}`, 'send-summary': RETOLD })), []);
  const elsewhere = { a: `${GOOD} For slides use /deck.`, b: RETOLD, deck: 'Makes a slide deck for a talk.' };
  assert.equal(overlapsIn(skillProject(elsewhere)).length, 1);
});

test('many copies give a finding each, not one a pair', () => {
  const copies = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`s${index}`, GOOD]));
  assert.equal(overlapsIn(skillProject(copies)).length, 29);
});

test('a copy is found among 2,000 skills', () => {
  const skills = generateSkills(2000);
  const original = Object.keys(skills)[1234];
  const project = projectOf({
    ...skills,
    [skillPath('copy')]: skills[original].replace(/name: .*/, 'name: copy'),
  });
  const pairs = overlapsIn(project).map(({ at, related }) => [at.file, related[0].at.file].sort());
  assert.deepEqual(pairs, [[original, skillPath('copy')].sort()]);
});

test('siblings are the skills that are loaded together', () => {
  const areSiblings = ([first, second]) =>
    overlapsIn(projectOf({ [`${first}/SKILL.md`]: skillText('a'), [`${second}/SKILL.md`]: skillText('b') }))
      .length > 0;
  const own = '.claude/skills/a';
  const together = [
    [own, 'plugins/p/skills/group/b'],
    [own, 'packages/web/.claude/skills/b'],
    [own, '.claude/skills/test'],
    ['skills/x/a', 'skills/y/b'],
    ['a', 'b'],
    ['examples/x/.claude/skills/a', 'examples/x/.claude/skills/b'],
  ];
  const apart = [
    [own, 'test/fixtures/.claude/skills/b'],
    [own, 'templates/b'],
    [own, 'docs/ko/skills/b'],
    [own, `${own}/assets/b`],
    [own, '.agents/skills/b'],
    [own, 'archive/skills/b'],
    ['skills/a', 'ko/skills/b'],
    [own, 'examples/x/.claude/skills/b'],
    ['packages/api/.claude/skills/a', 'packages/web/.claude/skills/b'],
  ];
  assert.deepEqual([...together, ...apart].filter(areSiblings), together);
});

test('a stray SKILL.md above the skills does not hide them', () => {
  assert.equal(
    overlapsIn(projectOf({ '.claude/skills/SKILL.md': '', ...skillFiles({ a: GOOD, b: RETOLD }) })).length,
    1,
  );
});

test('a slash-only skill has no rivals', () => {
  const slashOnly = skillText('b', GOOD, 'disable-model-invocation: true\n');
  assert.deepEqual(overlapsIn(projectOf({ ...skillFiles({ a: GOOD }), [skillPath('b')]: slashOnly })), []);
});

test('rivals are not worked out again when another kind of file changes', () => {
  const before = skillProject({ a: GOOD, b: RETOLD });
  const rivalIn = (project) => closestRival(project, skillAt(project, skillPath('a')));
  const edited = (path, kind, text) => withFiles(before, [{ path, kind, text }]);
  assert.equal(rivalIn(before).skill.name, 'b');
  assert.equal(rivalIn(edited('.omao/triggers.json', 'table', '{}')), rivalIn(before));
  assert.equal(
    rivalIn(edited(skillPath('b'), 'skill', skillText('b', 'Rotates the TLS certificates.'))),
    undefined,
  );
});

test('a Korean verb is shown as a whole word', () => {
  assert.deepEqual(
    termsOf('리포트를 보냅니다').map(({ word }) => word),
    ['리포트', '보냅니다'],
  );
});

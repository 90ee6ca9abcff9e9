import assert from 'node:assert/strict';
import { test } from 'node:test';
import { route } from '../../core/matcher/match';
import { locateKeyword } from '../../core/tables/locate';
import { compiledTable } from '../../core/tables/tables';
import { triggerSources } from '../../core/tables/sources';
import { isValid } from '../../core/triggers/trigger';
import { projectOf } from '../support/project';
import { sandbox } from '../support/sandbox';
import { GOOD, skillPath, skillText } from './support';

const withTriggers = (list) => skillText('sales', GOOD, `triggers: ${list}\n`);
const SIDECAR = 'plugins/ml/skills/serve/kiro.meta.yaml';

test('front matter and sidecars give topic triggers that point to the skill', () => {
  const project = projectOf({
    [skillPath('sales')]: withTriggers('[매출, 007]'),
    'plugins/ml/.claude-plugin/plugin.json': { name: 'ml' },
    [SIDECAR]: 'kiro:\n  trigger_keywords:\n    - vllm\n    - model serving\n',
  });
  const triggers = triggerSources(project).flatMap((source) => source.triggers);
  assert.deepEqual(
    triggers.map(({ id, plugin, command }) => [id, plugin, command]),
    [
      ['skill-sales', 'skills', '/sales'],
      ['kiro-ml-serve', 'ml', '/ml:serve'],
    ],
  );
  assert.equal(route(compiledTable(project), 'what is model serving?').trigger.command, '/ml:serve');
  assert.equal(route(compiledTable(project), '매출을 정리해줘').trigger.command, '/sales');
  const written = triggers.map((trigger) => {
    const { file, span } = locateKeyword(project, trigger, 1);
    return project.files.get(file).text.slice(span.start, span.end);
  });
  assert.deepEqual(written, ['007', 'model serving']);
});

test('only files that declare keywords, or might, are sources', () => {
  const project = projectOf({
    [skillPath('none')]: skillText('none', GOOD, '', 'triggers: [in the body]\n'),
    [skillPath('empty')]: withTriggers('[]'),
    [skillPath('broken')]: skillText('broken', '"open'),
    [skillPath('might')]: withTriggers('\n  - "open'),
    [SIDECAR]: 'kiro:\n  phase: operations\n',
    [`test/fixtures/${skillPath('fixture')}`]: withTriggers('[a]'),
    [`examples/${skillPath('example')}`]: withTriggers('[a]'),
  });
  assert.deepEqual(
    triggerSources(project).map(({ file }) => file.path),
    [skillPath('might')],
  );
});

test("a linked copy, or another agent's, adds no second trigger", () => {
  const project = projectOf({
    '.agents/skills/sales/SKILL.md': withTriggers('[older]'),
    [skillPath('sales')]: withTriggers('[revenue]'),
    'skills/sales/SKILL.md': withTriggers('[revenue]'),
  });
  assert.deepEqual(
    triggerSources(project).map(({ file }) => file.path),
    [skillPath('sales')],
  );
});

test('wrong shapes are located in the source', () => {
  const sourceOf = (path, text) => triggerSources(projectOf({ [path]: text }))[0];
  assert.deepEqual(sourceOf(SIDECAR, 'kiro: [vllm]\n').problem.path, ['kiro']);
  const [trigger] = sourceOf(SIDECAR, 'kiro:\n  trigger_keywords: [a, {b: c}]\n').triggers;
  assert.deepEqual([isValid(trigger), trigger.problems[0].path], [false, ['kiro', 'trigger_keywords', 1]]);
});

test("another tool's triggers are not ours, and an archived skill gives none", () => {
  const foreign = [
    'one, two',
    '\n  keywords: [a]\n  agents: [b]',
    '\n  - pattern: a',
    '\n  keywords: [a',
    'true',
  ];
  for (const value of foreign)
    assert.deepEqual(triggerSources(projectOf({ [skillPath('a')]: withTriggers(value) })), [], value);
  for (const folder of ['.moai/archive/skills/v2/a', '.claude/skills/_deprecated/a', '.claude/skills.bak/a'])
    assert.deepEqual(triggerSources(projectOf({ [`${folder}/SKILL.md`]: withTriggers('[a]') })), [], folder);
  assert.equal(triggerSources(projectOf({ [skillPath('archive')]: withTriggers('[a]') })).length, 1);
});

test('check, compile, test and the hook all see the keywords', () => {
  const box = sandbox({
    [skillPath('sales')]: withTriggers('[매출 보고]'),
    '.omao/triggers.test.yaml':
      'cases:\n  - {prompt: 매출 보고 해줘, expect: /sales}\n  - {prompt: mail the workbook, skill: sales}\n',
  });
  assert.equal(box.cli(['compile']).status, 0);
  assert.match(box.cli(['check']).stdout, /No findings/);
  assert.equal(box.cli(['test']).status, 0);
  assert.match(box.hook('매출 보고는 어떻게 하지?').stdout, /Trigger match: \/sales/);

  box.write({
    [skillPath('other')]: skillText(
      'other',
      'Rotates certificates when they expire.',
      'triggers: [매출보고]\n',
    ),
  });
  assert.match(box.cli(['check']).stdout, /SKILL\.md:4:12: error.*\[duplicate-keyword\]/);
  const compiled = box.read('.omao/triggers.json');
  box.write({ [skillPath('sales')]: withTriggers('\n  - "open') });
  assert.match(box.cli(['compile']).stderr, /sales\/SKILL\.md/);
  assert.equal(box.read('.omao/triggers.json'), compiled);
});

test('compile names bare carriage returns that hide the keywords of a skill', () => {
  const text = withTriggers('[매출]').replaceAll('\n', '\r');
  const { status, stderr } = sandbox({ [skillPath('sales')]: text }).cli(['compile']);
  assert.equal(status, 2);
  assert.match(stderr, /SKILL\.md:1: Lines end in a bare carriage return/);
});

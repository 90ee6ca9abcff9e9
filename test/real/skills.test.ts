import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { withFiles } from '../../core/project/project';
import { checkProject } from '../../core/rules/check';
import { rankSkills } from '../../core/skills/rank';
import { skillsOf } from '../../core/skills/skill';
import { loadProject } from '../../host/load-project';
import { skillPath, skillText } from '../skills/support';
import { needsRealFiles, REAL } from '../support/sandbox';

const load = () => loadProject(join(REAL, 'oma'));
const findingsOf = (project, prefix) => checkProject(project).filter(({ rule }) => rule.startsWith(prefix));

test("OMA's skills pass the floor, and draw few findings", needsRealFiles, () => {
  const project = load();
  assert.equal(skillsOf(project).length, 32);
  assert.deepEqual(findingsOf(project, 'skill-floor'), []);
  assert.ok(findingsOf(project, 'skill-overlap').length <= 3);
  assert.ok(findingsOf(project, 'skill-').length <= 8);
});

test('half of any of their descriptions, under another name, is reported against it', needsRealFiles, () => {
  const project = load();
  const missed = skillsOf(project).filter(({ file, fields }) => {
    const half = fields.description.split(' ').filter((word, index) => index % 2 === 0 || word.endsWith('.'));
    const copy = {
      path: skillPath('other'),
      kind: 'skill',
      text: skillText('other', JSON.stringify(half.join(' '))),
    };
    return !findingsOf(withFiles(project, [copy]), 'skill-overlap').some(({ at, related }) =>
      [file.path, copy.path].every((path) => [at.file, related[0].at.file].includes(path)),
    );
  });
  assert.deepEqual(
    missed.map(({ name }) => name),
    [],
  );
});

test('each is the likeliest skill for its own name in words', needsRealFiles, () => {
  const project = load();
  const names = skillsOf(project).map(({ name }) => name);
  assert.deepEqual(
    names.map((name) => rankSkills(project, name.replaceAll('-', ' '))[0].skill.name),
    names,
  );
});

test(
  'the only error or warning on three public collections is a plugin that Claude Code refuses',
  needsRealFiles,
  () => {
    const serious = ['marketplace', 'moai', 'superpowers'].flatMap((name) =>
      checkProject(loadProject(join(REAL, 'collections', name))).filter(({ severity }) =>
        /error|warning/.test(severity),
      ),
    );
    assert.deepEqual(
      serious.map(({ rule }) => rule),
      ['plugin-manifest'],
    );
  },
);

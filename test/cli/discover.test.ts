import fc from 'fast-check';
import assert from 'node:assert/strict';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { discover } from '../../core/project/discover';
import { listedTree } from '../../core/project/listed-tree';
import { createProject } from '../../core/project/project';
import { runTests } from '../../core/routing-tests/run';
import { checkProject } from '../../core/rules/check';
import { discoverFiles } from '../../host/discover';
import { loadFile, loadProject } from '../../host/load-project';
import { repository } from '../review/repository';
import { projectOf } from '../support/project';
import { sandbox } from '../support/sandbox';

const findings = (project, rule) =>
  checkProject(project)
    .filter((finding) => finding.rule === rule)
    .map(({ at, severity, message }) => `${at.file}: ${severity}: ${message}`);

test('links are followed only where installers put them, not far, and not out of the project', () => {
  const box = sandbox({
    '.claude/skills/own/SKILL.md': '',
    'node_modules/kit/SKILL.md': '',
    'node_modules/kit/a/b/c/d/e/SKILL.md': '',
    '../home/SKILL.md': '',
  });
  for (const link of ['.claude/skills/linked', '.claude/other', 'elsewhere'])
    symlinkSync(join(box.root, 'node_modules/kit'), join(box.root, link));
  symlinkSync(box.home, join(box.root, '.claude/skills/outside'));
  symlinkSync('..', join(box.root, '.claude/skills/back'));
  assert.deepEqual(discoverFiles(box.root).paths, [
    '.claude/skills/linked/SKILL.md',
    '.claude/skills/outside/',
    '.claude/skills/own/SKILL.md',
  ]);
  assert.match(
    findings(loadProject(box.root), 'not-read').join(),
    /^.claude\/skills\/outside\/: info: .* links/,
  );
});

test('a folder that may not be read is reported', () => {
  const entries = { '': [{ name: 'plugins', type: 'folder' }] };
  const { paths } = discover({ entriesOf: (folder) => entries[folder], realFolder: (folder) => folder });
  const project = createProject(
    paths.map((path) => loadFile(sandbox().root, path)),
    { defaults: true },
  );
  assert.deepEqual(findings(project, 'not-read'), [
    'plugins/: info: Nothing in this folder is checked or compiled. Permission is denied.',
  ]);
});

test('.gitignore hides what it hides from git: nothing tracked, and nothing in another letter case', () => {
  const box = repository({ 'build/deep/kept.oma.yaml': '', 'kept.oma.yml': '' });
  box.write({
    '.gitignore': 'build/\n*.yml\nPlugins/\n',
    'build/deep/made.oma.yaml': '',
    'made.oma.yml': '',
    'plugins/new.oma.yaml': '',
  });
  assert.deepEqual(discoverFiles(box.root).paths, [
    'build/deep/kept.oma.yaml',
    'kept.oma.yml',
    'plugins/new.oma.yaml',
  ]);
  assert.deepEqual(discoverFiles(box.root, { withoutGit: true }).paths, ['plugins/new.oma.yaml']);
});

test('only an .omao/ with trigger files makes another project', () => {
  const box = sandbox({
    'empty/a.oma.yaml': '',
    'state/a.oma.yaml': '',
    'state/.omao/state/x.json': '',
    'own/a.oma.yaml': '',
    'own/.omao/triggers.json': '',
  });
  mkdirSync(join(box.root, 'empty/.omao'));
  assert.deepEqual(discoverFiles(box.root), {
    paths: ['empty/a.oma.yaml', 'state/a.oma.yaml'],
    nestedRoots: [join(box.root, 'own')],
  });
});

test('the disk and a listing of it give the same files', () => {
  const folder = fc.constantFrom(
    '',
    'a/',
    'a/skills/x/',
    'node_modules/',
    '.omao/',
    'a/.omao/',
    'b/.claude/',
  );
  const name = fc.constantFrom('p.oma.yaml', 'SKILL.md', 'triggers.json', 'settings.json', 'P.OMA.YML', 'x');
  const link = fc.tuple(
    fc.constantFrom('.claude/skills', '.claude/commands/team', 'c/.omao', 'c/.claude', 'c/linked'),
    fc.constantFrom('../a', '../../a', '../a/skills', '../.omao', '..', '../nothing'),
  );
  const box = sandbox();
  fc.assert(
    fc.property(fc.array(fc.tuple(folder, name)), fc.array(link, { maxLength: 3 }), (files, links) => {
      rmSync(box.root, { recursive: true });
      const listing = new Map([...files, ['a/skills/', 'x.txt']].map((parts) => [parts.join(''), {}]));
      listing.delete('a/skills/x');
      box.write(Object.fromEntries([...listing.keys()].map((path) => [path, ''])));
      mkdirSync(join(box.folder, 'a'), { recursive: true });
      for (const [path, target] of new Map(links)) {
        mkdirSync(dirname(join(box.root, path)), { recursive: true });
        symlinkSync(target, join(box.root, path));
        listing.set(path, { link: target });
      }
      const { paths, nestedRoots } = discover(listedTree(listing));
      const onDisk = discoverFiles(box.root);
      assert.deepEqual(onDisk.paths.sort(), paths.sort());
      assert.deepEqual(
        onDisk.nestedRoots.sort(),
        nestedRoots.map((one) => join(box.root, one.slice(0, -1))).sort(),
      );
    }),
    { seed: 4, numRuns: 150 },
  );
});

for (const [path, intended, severity = 'error'] of [
  ['.omao/Triggers.json', '.omao/triggers.json'],
  ['.OMAO/triggers.json', '.omao/triggers.json'],
  ['.omao/trigger.json', '.omao/triggers.json'],
  ['.omao/triggers.jsonc', '.omao/triggers.json'],
  ['.omao/triggers.json.txt', '.omao/triggers.json'],
  ['.omao/triggers.locl.json', '.omao/triggers.local.json'],
  ['.omao/triggers.tests.yaml', '.omao/triggers.test.yaml'],
  ['.omao/triggers.test.json', '.omao/triggers.test.yaml'],
  ['.omao/oma_triggers.json', '.omao/oma-triggers.json'],
  ['b/B.OMA.YAML', 'b/B.oma.yaml'],
  ['b/kiro.meta.yml', 'b/kiro.meta.yaml'],
  ['.claude/skills/x/skill.md', '.claude/skills/x/SKILL.md', 'warning'],
  ['.claude/Settings.local.json', '.claude/settings.local.json', 'warning'],
]) {
  test(`${path} is reported`, () => {
    assert.deepEqual(findings(loadProject(sandbox({ [path]: '{}' }).root), 'file-name'), [
      `${path}: ${severity}: This file is not read under this name. Rename it to "${intended}".`,
    ]);
  });
}

test('other files are no slips', () => {
  const paths = [
    '.omao/trigger-stats.json',
    '.omao/triggers.example.json',
    '.omao/triggers.json.0a1b2c3d.bak',
    'docs/skill.md',
    'skills/x/SKILL.md',
    'skills/x/skills.md',
    'src/Triggers.json',
  ];
  const box = sandbox(Object.fromEntries(paths.map((path) => [path, '{}'])));
  assert.deepEqual(findings(loadProject(box.root), 'file-name'), []);
});

test('triggers.test.yml is run, and cases that are not read stop the run', () => {
  const cases = { cases: [{ prompt: 'hello', expect: '/greet' }] };
  const run = (...paths) =>
    runTests(projectOf(Object.fromEntries(paths.map((path) => [`.omao/${path}`, cases]))), false);
  assert.equal(run('triggers.test.yml').results[0].passed, false);
  assert.throws(() => run('triggers.test.yaml', 'triggers.test.yml'), /test\.yml:1: This file is not read/);
  assert.throws(() => run('Triggers.Test.yaml'), /Rename it to ".omao\/triggers.test.yaml"/);
});

import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { catalogueOf, findRunnable } from '../../core/catalogue/catalogue';
import { whoMayRun } from '../../core/catalogue/look-up';
import { claudeSetup } from '../../host/machine';
import { projectOf } from '../support/project';
import { sandbox, writeFiles } from '../support/sandbox';
import { everyKindOfName, install, NAMES, page, projectIn, TYPED_ONLY } from './set-up';

const own = (project) =>
  catalogueOf(project).flatMap(({ origin, obstacle, command }) =>
    origin === 'built-in' || obstacle ? [] : command,
  );

test('the catalogue and the hook agree on who may run each name', async () => {
  const box = everyKindOfName();
  const project = projectIn(box);
  for (const [expected, names] of Object.entries(NAMES)) {
    for (const name of names) {
      const found = findRunnable(project, name);
      const caller = found?.obstacle ? 'nobody' : found?.modelMayCall ? 'model' : 'user';
      assert.equal(!found || found.obstacle === 'misplaced' ? 'unknown' : caller, expected, name);
      const inHook = await whoMayRun(claudeSetup(box.root), `/${name}`);
      assert.equal(inHook, expected === 'unknown' ? 'model' : expected, name);
    }
  }
});

test('a marketplace in the project names its plugins and their skills', () => {
  const project = projectOf({
    '.claude-plugin/marketplace.json': {
      metadata: { pluginRoot: './plugins' },
      plugins: [
        { name: 'office', source: './', skills: ['./skills/pdf', './skills/paper/docx'] },
        { name: 'art', source: './', skills: './skills/paint' },
        { name: 'entry', source: 'named' },
        { name: '평범'.normalize('NFD'), source: './plugins/plain/' },
        { name: 'remote', source: { source: 'github', repo: 'a/b' } },
        { name: 'escape', source: '../' },
        null,
      ],
    },
    'skills/pdf/SKILL.md': page(),
    'skills/paper/docx/SKILL.md': page(),
    'skills/paint/SKILL.md': page(),
    'skills/forgotten/SKILL.md': page(),
    'plugins/named/.claude-plugin/plugin.json': { name: 'manifest' },
    'plugins/named/commands/go.md': page(),
    'plugins/plain/skills/x/SKILL.md': page(),
  });
  assert.deepEqual(own(project), ['/art:paint', '/manifest:go', '/office:docx', '/office:pdf', '/평범:x']);
});

test("a project's plugin has its commands wherever it says, and hides its installed copy", () => {
  const box = sandbox({
    '.claude-plugin/plugin.json': { name: 'kit', commands: './cmds' },
    'cmds/new.md': page(),
  });
  install(box, { kit: { 'commands/old.md': page() } });
  assert.deepEqual(own(projectIn(box)), ['/kit:new']);
});

test('a plugin from a local folder is read there, and one installed for another project is not read', () => {
  const box = sandbox();
  const folder = join(box.folder, 'shop');
  install(box, { kit: { 'commands/copy.md': page() }, other: { 'commands/x.md': page() } });
  writeFiles(folder, {
    '.claude-plugin/marketplace.json': { plugins: [{ name: 'kit', source: './kit' }] },
    'kit/commands/live.md': page(),
  });
  const record = JSON.parse(box.read(join(box.config, 'plugins/installed_plugins.json')));
  Object.assign(record.plugins['other@shop'][0], { scope: 'project', projectPath: '/elsewhere' });
  writeFiles(box.config, {
    'plugins/installed_plugins.json': record,
    'plugins/known_marketplaces.json': { shop: { source: { source: 'directory' }, installLocation: folder } },
  });
  assert.deepEqual(own(projectIn(box)), ['/kit:live']);
});

test('damaged records, a loop of links and a file as Windows saves it do no harm', async () => {
  for (const damage of ['', '{', '[]', 'null', '{"plugins":{"a@b":[1,{"installPath":2}],"c":null}}']) {
    const box = sandbox();
    writeFiles(box.config, {
      'settings.json': damage,
      'plugins/installed_plugins.json': damage,
      [`skills/${'배포'.normalize('NFD')}/SKILL.md`]: `\ufeff${page('', TYPED_ONLY).replaceAll('\n', '\r\n')}`,
      'skills/binary/SKILL.md': new Uint8Array([0xff, 0xfe]),
    });
    mkdirSync(join(box.config, 'commands'));
    symlinkSync('.', join(box.config, 'commands/loop'));
    assert.deepEqual(own(projectIn(box)), ['/배포']);
    assert.equal(await whoMayRun(claudeSetup(box.root), '/배포'), 'user');
  }
});

test("the hook reads only the winner's file", async () => {
  const box = everyKindOfName();
  Object.assign(process.env, box.env);
  for (const [command, file] of [
    ['/typed', 'skills/typed/SKILL.md'],
    ['/tools:more', 'extra/more/SKILL.md'],
    ['/compact'],
  ]) {
    const read = [];
    await whoMayRun(
      claudeSetup(box.root, (path) => path.endsWith('.md') && read.push(path)),
      command,
    );
    assert.deepEqual(
      read.map((path) => path.endsWith(file)),
      file ? [true] : [],
      command,
    );
  }
});

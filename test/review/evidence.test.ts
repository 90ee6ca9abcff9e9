/** `compile` removes an entry only on evidence, and says what it removes or weakens. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { compiledText } from '../../core/compile/table-text';
import { compileOutline } from '../../core/review/compile-outline';
import { renderText } from '../../core/review/outline';
import { checkProject } from '../../core/rules/check';
import { fixAll, keepCompiled } from '../../core/rules/fix-all';
import { fixesOf } from '../../core/rules/rule';
import { liveTable } from '../../core/tables/tables';
import { changeTable } from '../../host/change-table';
import { loadProject } from '../../host/load-project';
import { readProjectFile, writeProjectFile } from '../../host/project-files';
import { compileProject } from '../../host/review/compile';
import { withFix } from '../support/findings';
import { projectOf } from '../support/project';
import { CLI, sandbox } from '../support/sandbox';
import { repository } from './repository';
import version1 from './version-1.json';

const TABLE = '.omao/triggers.json';
const [OPS, PAY, SKILL] = ['ops/ops.oma.yaml', 'pay/pay.oma.yaml', '.claude/skills/sales/SKILL.md'];
const trigger = (id, more = {}) => ({ id, keywords: [`${id}-now`], command: `/${id}`, ...more });
const source = (plugin, ...triggers) => ({ version: 1, plugin, triggers });
const skill = (lines) => `---\nname: sales\ndescription: Sums up sales.\n${lines}\n---\n`;
const SOURCES = {
  [OPS]: source('ops', trigger('page')),
  [PAY]: source('pay', trigger('bill')),
  [SKILL]: skill('triggers: [revenue]'),
};
const COMPILED = { ...SOURCES, [TABLE]: compiledText(projectOf(SOURCES)) };
const ALL = ['/bill', '/page', '/sales'];

const commandsOf = (project) =>
  liveTable(project)
    .rows.flatMap(({ layer, trigger }) => (layer === 'project' ? trigger.command : []))
    .sort();
const commandsIn = (box) => commandsOf(loadProject(box.root));
const compile = async (box, mode?) =>
  renderText(compileOutline(await compileProject(box.root, mode)), String);
const remove = (box, path) => rmSync(join(box.root, path), { recursive: true });
const move = (box, from, to) => renameSync(join(box.root, from), join(box.root, to));
const staleFindings = (project) => checkProject(project).filter(({ rule }) => rule === 'stale-compiled');

const HIDDEN = {
  'matches .gitignore': (box) => box.write({ '.gitignore': 'pay/\n' }),
  'matches .gitignore in another case': (box) => box.write({ '.gitignore': 'PAY/\n' }),
  'has an empty .omao/ beside it': (box) => mkdirSync(join(box.root, 'pay/.omao')),
  'is in a project of its own': (box) => box.write({ [`pay/${TABLE}`]: {} }),
  'is in another repository': (box) => box.write({ 'pay/.git/HEAD': '' }),
  'has "Triggers:"': (box) => box.write({ [PAY]: { plugin: 'pay', Triggers: [trigger('bill')] } }),
  'has its list under another key': (box) =>
    box.write({ [PAY]: { plugin: 'pay', 트리거: [trigger('bill')] } }),
  'has its list indented': (box) => box.write({ [PAY]: { plugin: 'pay', mcp: { triggers: [] } } }),
  'is a skill with a blank first line': (box) => box.write({ [SKILL]: `\n${SOURCES[SKILL]}` }),
  'is a skill whose front matter is not closed': (box) =>
    box.write({ [SKILL]: '---\ntriggers: [revenue]\n' }),
  'is a skill whose front matter ends early': (box) =>
    box.write({ [SKILL]: skill('a: b --- c\ntriggers: [x]') }),
  'is a skill whose list is indented into a text': (box) =>
    box.write({ [SKILL]: skill('notes: |\n  a\n  triggers: [revenue]') }),
  'is a skill with "trigers:"': (box) => box.write({ [SKILL]: skill('trigers: revenue') }),
  'is a skill renamed to skill.md': (box) => move(box, SKILL, SKILL.replace('SKILL', 'skill')),
};

for (const [state, hide] of Object.entries(HIDDEN)) {
  test(`nothing is removed when the source ${state}`, async () => {
    for (const box of [sandbox(COMPILED), repository(COMPILED)]) {
      hide(box);
      box.write({ [OPS]: source('ops', trigger('page', { keywords: ['wake', 'wake'] })) });
      const project = loadProject(box.root);
      for (const fix of staleFindings(project).flatMap(fixesOf))
        assert.deepEqual(commandsOf(withFix(project, fix)), ALL, fix.title);
      assert.deepEqual(commandsOf(keepCompiled(project, fixAll(project, () => true).project)), ALL);
      assert.match(await compile(box), /Update "page"/);
      assert.match(await compile(box), /up to date|Kept without a source/);
      assert.deepEqual(commandsIn(box), ALL);
    }
  });
}

test('of two sources with one plugin name, each answers only for its own entries', async () => {
  const namesake = source('ops', trigger('bill'), trigger('page', { keywords: ['beep'], command: '/beep' }));
  const box = repository({ [OPS]: SOURCES[OPS], [PAY]: namesake });
  await compile(box);
  const whole = box.read(TABLE);
  box.commit();
  HIDDEN['is in a project of its own'](box);
  assert.match(await compile(box), /Kept without a source/);
  assert.equal(box.read(TABLE), whole);
  box.write({ [OPS]: source('ops') });
  await compile(box);
  await compile(box);
  assert.deepEqual(commandsIn(box), ['/beep', '/bill']);
  remove(box, 'pay');
  await compile(box);
  assert.deepEqual(commandsIn(box), []);
});

test('a source that is here but unclear keeps its entries even from --force', async () => {
  const box = sandbox(COMPILED);
  HIDDEN['has "Triggers:"'](box);
  assert.match(
    await compile(box, { force: true, prune: true }),
    /is unchanged[^]*from pay\/pay.oma.yaml.*Mend it/,
  );
  assert.deepEqual(commandsIn(box), ALL);
});

test('a config that cannot be read stops compile, as it may ignore a source', async () => {
  const box = sandbox({ ...SOURCES, '.omao/oma-triggers.json': '{"ignore": ["pay/"' });
  await assert.rejects(compile(box), /oma-triggers\.json:1:/);
});

test('a source whose name is a little off stops compile', async () => {
  const box = repository(COMPILED);
  move(box, PAY, 'pay/PAY.OMA.YAML');
  await assert.rejects(compile(box), /PAY\.OMA\.YAML:1: .*Rename it/);
});

test('a copied table keeps its entries, also beside sources of its new project, until they are pruned', async () => {
  const box = repository({ [TABLE]: COMPILED[TABLE] });
  assert.match(await compile(box), /Nothing to compile[^]*entries of "pay", so they are kept: "\/bill"/);
  assert.deepEqual(
    [...new Set(staleFindings(loadProject(box.root)).map(({ severity }) => severity))],
    ['info'],
  );
  box.commit({ [OPS]: SOURCES[OPS], 'new.oma.yaml': source('new', trigger('audit')) });
  await compile(box);
  await compile(box);
  assert.deepEqual(commandsIn(box), ['/audit', ...ALL]);

  const before = box.read(TABLE);
  const [, copy] = /kept as (\S+)/.exec(await compile(box, { prune: true }));
  assert.deepEqual(commandsIn(box), ['/audit', '/page']);
  assert.equal(box.read(copy), before);
});

test("another compiler's entries stay when a skill gains triggers, even with --force", async () => {
  const { triggers } = JSON.parse(compiledText(projectOf({ [OPS]: SOURCES[OPS], [PAY]: SOURCES[PAY] })));
  const box = sandbox({ [TABLE]: { triggers }, [SKILL]: SOURCES[SKILL] });
  for (const mode of [{}, {}, { force: true, prune: true }]) await compile(box, mode);
  assert.deepEqual(commandsIn(box), ALL);
  assert.deepEqual(staleFindings(loadProject(box.root)), []);
});

const DROPPED = {
  'empties its list': [(box) => box.write({ [PAY]: 'plugin: pay\ntriggers:\n' }), '/bill'],
  'has no list': [(box) => box.write({ [PAY]: 'plugin: pay\n# triggers: [bill-now]\n' }), '/bill'],
  'is a skill without the key': [(box) => box.write({ [SKILL]: skill('tags: [money]') }), '/sales'],
  'is deleted': [(box) => remove(box, 'pay'), '/bill'],
  'is a deleted skill': [(box) => remove(box, '.claude'), '/sales'],
  'was deleted some commits ago': [
    (box) => [remove(box, 'pay'), box.commit(), box.commit({ a: '' })],
    '/bill',
  ],
  'is now another plugin': [(box) => box.write({ [PAY]: source('tax') }), '/bill'],
};

for (const [state, [drop, command]] of Object.entries(DROPPED)) {
  test(`an entry is removed, in so many words, when its source ${state}`, async () => {
    const box = repository(COMPILED);
    drop(box);
    assert.match(await compile(box), RegExp(`\nRemoved\n  - Remove .* It suggested ${command} for "`));
    assert.deepEqual(
      commandsIn(box),
      ALL.filter((one) => one !== command),
    );
  });
}

test('history counts in a project below the root of its repository', async () => {
  const box = repository(
    Object.fromEntries(Object.entries(COMPILED).map(([path, text]) => [`app/${path}`, text])),
  );
  remove(box, 'app/pay');
  box.commit();
  assert.match(await compile({ root: join(box.root, 'app') }), /Remove "bill"/);
});

test('a renamed plugin leaves no old entry behind, even without git', async () => {
  const box = sandbox({
    ...COMPILED,
    [PAY]: source('billing', trigger('bill', { command: '/billing:bill' })),
  });
  await compile(box);
  assert.deepEqual(commandsIn(box), ['/billing:bill', '/page', '/sales']);
});

test('a weakened guard is said first, and a sensitive one waits for consent where that is asked for', async () => {
  const bare = { keywords: ['platform-bootstrap'], command: '/oma:platform-bootstrap' };
  const box = sandbox({ [OPS]: source('ops', { id: 'boot', ...bare }), [TABLE]: { triggers: [] } });
  const [fix] = fixesOf(staleFindings(loadProject(box.root))[0]);
  assert.match(fix.title, /weakens the guard of "\/oma:platform-bootstrap"/);
  assert.equal(fix.needsConsent, true);
  assert.equal((await compileProject(box.root, { askFirst: true })).outcome, 'needs-consent');
  assert.deepEqual(commandsIn(box), []);
  for (const mode of [{ check: true }, {}])
    assert.match(
      await compile(box, mode),
      /^.*\n\nRisks\n {2}- The guard of \/oma:platform-bootstrap is weakened/,
    );
});

test('the quick fix names what it removes', () => {
  const [fix] = fixesOf(staleFindings(projectOf({ ...COMPILED, [PAY]: source('pay') }))[0]);
  assert.deepEqual(
    [fix.title, fix.needsConsent],
    ['Compile the sources into this table (removes "/bill")', false],
  );
});

test('a table of format version 1 is up to date, follows its sources, and still shows a hand edit', async () => {
  const box = sandbox(version1);
  const path = 'plugins/ops/ops.oma.yaml';
  assert.match(await compile(box), /is up to date\.$/);
  assert.equal(box.read(TABLE), version1[TABLE]);
  box.write({ [path]: version1[path].replace('scale-out', 'grow').replace(/ {2}- keyword: 007[^]*/, '') });
  assert.match(await compile(box), /Remove "\/ops:bond"[^]*Update "scale"/);
  assert.deepEqual(readdirSync(join(box.root, '.omao')), ['triggers.json']);
  box.write({ ...version1, [TABLE]: version1[TABLE].replace('page-me', 'wake') });
  assert.equal((await compileProject(box.root)).outcome, 'needs-force');
});

test('a writer that came second starts again from the new table', async () => {
  const box = sandbox();
  const append = (word) =>
    changeTable(box.root, () => {
      const before = readProjectFile(box.root, TABLE);
      return { write: () => writeProjectFile(box.root, TABLE, before, (before ?? '') + word) };
    });
  await Promise.all(['a', 'b', 'c'].map(append));
  assert.equal([...box.read(TABLE)].sort().join(''), 'abc');
});

test('imports and a compile at once lose nothing, and the new .omao/ keeps personal triggers out of git', async () => {
  const names = ['one', 'two', 'three'];
  const rules = (name) => ({ skills: { [name]: { promptTriggers: { keywords: [`${name} chart`] } } } });
  const box = repository({
    ...Object.fromEntries(names.map((name) => [`${name}.json`, rules(name)])),
    ...SOURCES,
  });
  const run = (args) =>
    promisify(execFile)(process.execPath, [CLI, ...args], { cwd: box.root, env: box.env });
  await Promise.all([['compile'], ...names.map((name) => ['import', `${name}.json`])].map(run));
  assert.deepEqual(commandsIn(box), [...ALL, ...names.map((name) => `/${name}`)].sort());
  assert.equal(box.git('check-ignore', '.omao/triggers.local.json'), '.omao/triggers.local.json');
  assert.equal(existsSync(join(box.root, `${TABLE}.lock`)), false);
});

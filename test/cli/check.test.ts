import assert from 'node:assert/strict';
import { chmodSync, lstatSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sandbox } from '../support/sandbox';

const TABLE = '.omao/triggers.json';
const entry = (keyword, command) => ({ keywords: [keyword], command });
const clash = { triggers: [entry('docsync', '/a'), entry('docsync', '/b')] };
const repeat = '{"triggers": [{"keywords": ["😀😀", "docsync", "docsync"], "command": "/a"}]}';
const findings = (box, ...args) =>
  JSON.parse(box.cli(['check', '--format', 'json', ...args]).stdout).diagnostics;

test('exit codes: 0 fine, 1 findings, 2 could not run', () => {
  const status = (table, ...args) => sandbox({ [TABLE]: table, 'a.txt': '' }).cli(['check', ...args]).status;
  assert.deepEqual([status(repeat), status(repeat, '--max-warnings', '0'), status(clash)], [0, 1, 1]);
  assert.deepEqual(
    [status(clash, 'absent'), status(clash, 'a.txt'), status(clash, '--format', 'x')],
    [2, 2, 2],
  );
});

test('JSON places are 1-based, and the same after a BOM', () => {
  for (const bom of ['', '\ufeff']) {
    const [{ file, line, column, rule, severity }] = findings(sandbox({ [TABLE]: bom + repeat }));
    assert.deepEqual(
      [file, line, column, rule, severity],
      [TABLE, 1, repeat.lastIndexOf('"docsync"') + 1, 'duplicate-keyword', 'warning'],
    );
  }
});

test('a path limits the findings, but other files still count', () => {
  const source = (name) =>
    `plugin: ${name}\ntriggers:\n  - {id: ${name}, keywords: [docsync], command: /${name}}\n`;
  const box = sandbox({ '.git/HEAD': '', 'a/a.oma.yaml': source('a'), 'b/b.oma.yaml': source('b') });
  const clashes = (path) => findings(box, path).filter(({ rule }) => rule === 'duplicate-keyword').length;
  assert.deepEqual([clashes('a'), clashes('b/b.oma.yaml')], [0, 1]);
});

test('git-ignored copies are skipped, .omao is not, and a nested project is checked on its own', () => {
  const box = sandbox({
    '.gitignore': '.omao/\nbuild/\n',
    [TABLE]: clash,
    'build/x.oma.yaml': '[',
    'node_modules/x/x.oma.yaml': '[',
    [`apps/web/${TABLE}`]: repeat,
  });
  assert.deepEqual(
    findings(box).map(({ file }) => file),
    [TABLE, `apps/web/${TABLE}`],
  );
  assert.deepEqual(
    findings(box, 'build/x.oma.yaml').map(({ rule }) => rule),
    ['syntax'],
  );
});

test('a table with another name is checked when it is named', () => {
  assert.equal(findings(sandbox({ 'draft.json': clash }), 'draft.json')[0].rule, 'duplicate-keyword');
});

test('users’ text stays text on a terminal and in annotations', () => {
  const hostile = '\u001b[2J\n::error::x%0A';
  const box = sandbox({ 'a,b: c/triggers.json': { triggers: [entry(hostile, '/a'), entry(hostile, '/b')] } });
  assert.ok(!box.cli(['check']).stdout.includes('\u001b'));
  const lines = box.cli(['check', '--format', 'github']).stdout.trimEnd().split('\n');
  assert.equal(lines.length, 1);
  assert.match(
    lines[0],
    /^::error file=a%2Cb%3A c\/triggers\.json,line=\d+,.*title=duplicate-keyword::.*x%250A/,
  );
});

test('SARIF names the rule, the level and an encoded location', () => {
  const log = JSON.parse(sandbox({ '팀 a/triggers.json': clash }).cli(['check', '--format', 'sarif']).stdout);
  const [{ tool, results }] = log.runs;
  assert.equal(log.version, '2.1.0');
  assert.equal(tool.driver.rules[results[0].ruleIndex].id, 'duplicate-keyword');
  assert.equal(results[0].level, 'error');
  assert.equal(results[0].locations[0].physicalLocation.artifactLocation.uri, '%ED%8C%80%20a/triggers.json');
});

test('--fix keeps the BOM, the mode and a symlink', () => {
  const box = sandbox({ [TABLE]: `\ufeff${repeat}\r\n` });
  const [link, target] = [join(box.root, TABLE), join(box.root, 'shared.triggers.json')];
  renameSync(link, target);
  symlinkSync(target, link);
  chmodSync(target, 0o640);
  assert.deepEqual(findings(box, '--fix'), []);
  assert.equal(box.read(TABLE), `\ufeff${repeat.replace(', "docsync"]', ']')}\r\n`);
  assert.ok(lstatSync(link).isSymbolicLink());
  assert.equal(statSync(target).mode & 0o777, 0o640);
});

test('--fix leaves a read-only file, and a choice between commands, alone', () => {
  const box = sandbox({ [TABLE]: repeat });
  chmodSync(join(box.root, TABLE), 0o444);
  assert.match(box.cli(['check', '--fix']).stderr, /triggers\.json: The file is read-only/);
  assert.equal(box.read(TABLE), repeat);
  assert.equal(findings(sandbox({ [TABLE]: clash }), '--fix').length, 1);
});

test('init starts a clean table, keeps personal files out of git, and overwrites nothing', () => {
  const box = sandbox({ '.omao/.gitignore': 'mine' });
  assert.equal(box.cli(['init']).status, 0);
  assert.deepEqual(findings(box), []);
  assert.match(box.read('.omao/.gitignore'), /^mine\ntriggers\.local\.json\n/);
  box.write({ [TABLE]: repeat });
  assert.match(box.cli(['init']).stdout, /^\S+ already exists/);
  assert.equal(box.read(TABLE), repeat);
});

test('init does not write through a link out of the project', () => {
  const box = sandbox();
  symlinkSync(box.home, join(box.root, '.omao'));
  assert.match(box.cli(['init']).stderr, /outside the project/);
});

test('match agrees with the hook, and says what compiling would change', () => {
  const box = sandbox({ 'p.oma.yaml': 'plugin: p\ntriggers:\n  - {keywords: [ops-mode], command: /p}\n' });
  const { command, note } = JSON.parse(box.cli(['match', '--json', 'ops-mode']).stdout);
  assert.equal(command, '/oma:agenticops');
  assert.match(note, /will suggest \/p/);
  assert.match(box.cli(['hook'], { input: 'ops-mode' }).stdout, /\/oma:agenticops/);
  assert.equal(JSON.parse(box.cli(['match', '--json', '-'], { input: 'hello' }).stdout).command, null);
});

test('--fix in a source keeps an up-to-date table up to date, and leaves a stale one alone', () => {
  const source = (keywords) => ({
    'p.oma.yaml': `plugin: p\ntriggers:\n  - {keywords: [${keywords}], command: /p}\n`,
  });
  const box = sandbox(source('docsync, DocSync'));
  box.cli(['compile']);
  assert.deepEqual(findings(box, '--fix'), []);
  const compiled = box.read(TABLE);
  assert.deepEqual(JSON.parse(compiled).triggers[0].keywords, ['docsync']);

  box.write(source('page-me, Page-Me'));
  assert.deepEqual(
    findings(box, '--fix').map(({ rule }) => rule),
    ['stale-compiled'],
  );
  assert.equal(box.read(TABLE), compiled);
});

test('a file that cannot be checked is named as it was typed', () => {
  assert.match(sandbox({ 'a.txt': '' }).cli(['check', 'a.txt']).stderr, /^oma-triggers: a\.txt: This is not/);
});

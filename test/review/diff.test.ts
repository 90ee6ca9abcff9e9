import assert from 'node:assert/strict';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { compiledText } from '../../core/compile/table-text';
import { reviewJson } from '../../core/review/diff/json';
import { reviewOutline } from '../../core/review/diff/outline';
import { compareProjects } from '../../core/review/diff/review';
import { renderMarkdown, renderText } from '../../core/review/outline';
import { listWorkingTree, loadRevision, projectsOf } from '../../host/review/git-project';
import { findRevision, listBranches } from '../../host/review/revisions';
import { projectOf } from '../support/project';
import { sandbox } from '../support/sandbox';
import { repository } from './repository';

const TABLE = '.omao/triggers.json';
const CONFIG = '.omao/oma-triggers.json';
const ship = { keywords: ['ship-it'], command: '/ship', context_hints: ['staging'] };
const audit = { keywords: ['audit-books'], command: '/audit' };
const table = (...triggers) => ({ [TABLE]: { defaults: false, triggers } });
const source = (command) => ({
  'ops.oma.yaml': { plugin: 'ops', triggers: [{ keywords: ['page-me'], command }] },
});

const review = (before, after) => ({
  base: 'main',
  ignored: [],
  nested: [],
  ...compareProjects(projectOf(before), projectOf(after)),
});
const json = (before, after) => reviewJson(review(before, after));
const text = (before, after) => renderText(reviewOutline(review(before, after)), String);
const kinds = (before, after) => json(before, after).risks.map(({ kind }) => kind);

function diff(box, ...args) {
  const { stdout, stderr } = box.cli(['diff', '--format', 'json', ...args]);
  assert.equal(stderr, '');
  return JSON.parse(stdout);
}

test('reformatting, and reordering that changes nothing, give one line', () => {
  const [first, second] = [{ ...ship, priority: 2, keywords: ['ship-it', 'send-it'] }, audit];
  const reformatted = JSON.stringify({
    triggers: [second, { ...first, keywords: ['Send-It', 'ship-it'] }],
    defaults: false,
  });
  assert.equal(
    text(table(first, second), { [TABLE]: reformatted }),
    'Triggers, main → working tree: no change in routing',
  );
});

test('lists added, removed and changed triggers', () => {
  const after = table(
    { ...ship, command: '/send', description: 'Sends.' },
    { keywords: ['page-me'], command: '/page' },
  );
  const { added, removed, changed, reroutes } = json(table(ship, audit), after);
  assert.deepEqual(
    [added, removed].map((rows) => rows.map(({ command }) => command)),
    [['/page'], ['/audit']],
  );
  assert.deepEqual(changed[0].fields, [
    { field: 'command', before: '/ship', after: '/send' },
    { field: 'description', before: '', after: 'Sends.' },
  ]);
  assert.deepEqual(reroutes.slice(0, 3), [
    { prompt: 'ship-it, staging', before: '/ship', after: '/send' },
    { prompt: 'page-me', before: null, after: '/page' },
    { prompt: 'audit-books', before: '/audit', after: null },
  ]);
});

test('shows where a long description changed', () => {
  const described = (ending) =>
    table({ ...audit, description: `${'Checks the books. '.repeat(40)}${ending}` });
  assert.match(
    text(described('Asks first.'), described('Never asks.')),
    /no change in routing[^]*Asks first.*Never asks/,
  );
  const skill = (description) => ({
    '.claude/skills/a/SKILL.md': `---\nname: a\ndescription: ${description}\n---\n`,
  });
  assert.deepEqual(json(skill('Old.'), skill('New.')).skills, [
    { skill: '/a', before: 'Old.', after: 'New.' },
  ]);
});

test('names a trigger that can no longer win', () => {
  const thief = { ...audit, command: '/other', priority: 1 };
  assert.deepEqual(
    json(table(audit), table(audit, thief)).unreachable.map(({ command }) => command),
    ['/audit'],
  );
});

test('a weakened guard is a risk, and comes first; a stricter one is none', () => {
  const required = { ...audit, context_required: ['q1', 'q2'] };
  for (const [before, after] of [
    [ship, { ...ship, context_hints: [] }],
    [ship, { ...ship, context_hints: ['staging', 'now'] }],
    [ship, { ...ship, topic: true }],
    [required, { ...required, context_required: ['q1'] }],
  ]) {
    assert.deepEqual(kinds(table(before), table(after)), ['guard-weakened']);
    assert.match(text(table(before), table(after)), /^.*\n\nRisks\n {2}- The guard of/);
    assert.deepEqual(kinds(table(after), table(before)), []);
  }
});

test('overriding a built-in trigger without its hints weakens it', () => {
  const override = { keywords: ['platform-bootstrap'], command: '/oma:platform-bootstrap' };
  assert.deepEqual(kinds({}, { [TABLE]: { triggers: [override] } }), ['guard-weakened']);
});

test('a new way to a sensitive command is a risk', () => {
  const config = { [CONFIG]: { sensitiveCommands: ['/sh*'] } };
  const after = table({ ...ship, keywords: ['ship-it', 'go-live'] });
  assert.deepEqual(kinds({ ...table(ship), ...config }, { ...after, ...config }), ['sensitive-route']);
});

test('a weakened config is a risk; a stricter one is none', () => {
  const strict = {
    [CONFIG]: {
      sensitiveCommands: ['/ship'],
      confirmBefore: ['git push'],
      readOnlyAgents: ['critic'],
      deliverables: { planner: ['plan.md'] },
    },
  };
  const loose = { [CONFIG]: { rules: { 'stale-compiled': 'off' } } };
  assert.deepEqual(kinds(strict, loose), ['rule-weakened', ...Array(4).fill('setting-weakened')]);
  assert.deepEqual(kinds(loose, strict), []);
  assert.deepEqual(
    kinds({ [CONFIG]: { sensitiveCommands: ['/ship'] } }, { [CONFIG]: { sensitiveCommands: ['/s*'] } }),
    [],
  );
});

test('a file that breaks never passes for no change', () => {
  for (const path of [TABLE, 'a.oma.yaml']) {
    assert.deepEqual(kinds({}, { [path]: '{' }), ['unreadable']);
    assert.doesNotMatch(text({}, { [path]: '{' }), /no change/);
  }
});

test('an edit to a compiled entry is shown, as the hook would obey it', () => {
  const compiled = (command) => ({
    ...source('/page'),
    ...table({ keywords: ['page-me'], command, plugin: 'ops' }),
  });
  assert.match(
    text(compiled('/page'), compiled('/other')),
    /routing changes[^]*hook now suggests \/other for "page-me"/,
  );
  assert.deepEqual(kinds(compiled('/page'), { ...compiled('/page'), ...source('/wake') }), []);
});

test('only new findings are listed, however the old ones moved', () => {
  const stale = (...others) => ({ ...source('/page'), ...table(...others) });
  assert.deepEqual(
    json(table(audit), stale(audit)).findings.map(({ rule }) => rule),
    ['stale-compiled'],
  );
  const moved = { ...stale(), [TABLE]: `\n\n${JSON.stringify({ triggers: [ship, audit] })}` };
  assert.deepEqual(json(stale(audit), moved).findings, []);
});

test("in Markdown and terminals, users' text stays text", () => {
  const hostile = '`<img src=x> @team [a](b)\n# \u001b[2J';
  const change = {
    ...review(table(), table({ keywords: [hostile], command: '/a', description: hostile })),
    base: hostile,
  };
  const markdown = renderMarkdown(reviewOutline(change));
  assert.doesNotMatch(markdown.replace(/(`+).*?[^`]\1(?!`)|\\./g, ''), /<img|@team|\[a\]|^# /m);
  assert.ok(!renderText(reviewOutline(change), String).includes('\u001b'));
});

test('Markdown fits in a pull-request comment', () => {
  const many = Array.from({ length: 400 }, (_, index) => ({
    keywords: [`k${index}`],
    command: `/c${index}`,
    description: 'x'.repeat(400),
  }));
  const markdown = renderMarkdown(reviewOutline(review(table(), table(...many))));
  assert.ok(markdown.length < 65_536);
  assert.match(markdown, /- … and \d+ more/);
});

test('compares revisions, ranges and the working tree, and touches nothing', () => {
  const box = repository(source('/one'));
  box.git('checkout', '--quiet', '-b', 'topic');
  box.commit(source('/two'));
  box.git('checkout', '--quiet', 'main');
  box.commit(source('/three'));
  box.write(source('/four'));
  const status = box.git('status', '--porcelain', '--ignored');
  const change = (...args) => diff(box, ...args).reroutes.map(({ before, after }) => `${before} ${after}`);
  assert.deepEqual(change(), ['/three /four']);
  assert.deepEqual(change('topic'), ['/two /four']);
  assert.deepEqual(change('main', 'topic'), ['/three /two']);
  assert.deepEqual(change('main...topic'), ['/one /two']);
  assert.equal(box.git('status', '--porcelain', '--ignored'), status);
  assert.deepEqual(listBranches(box.root), ['main', 'topic']);
});

test('what git ignores, and untracked personal triggers, are on neither side', () => {
  const box = repository({ '.gitignore': '.omao/triggers.json\n', ...source('/page'), ...table(audit) });
  box.write({ '.omao/triggers.local.json': { triggers: [ship] }, '.claude/settings.local.json': '{' });
  const { status, stdout } = box.cli(['diff']);
  assert.equal(status, 0);
  assert.equal(
    stdout,
    `Triggers, HEAD → working tree: no change in routing\nGit ignores ${TABLE}, so it is left out.\n`,
  );
  box.git('add', '.omao/triggers.local.json');
  assert.deepEqual(
    diff(box).risks.map(({ kind }) => kind),
    ['personal-table-tracked'],
  );
});

test('works in a subfolder, before the first commit, and after a deletion', () => {
  const box = repository();
  box.write({ [`앱 a/${TABLE}`]: `\ufeff${JSON.stringify(table(audit)[TABLE])}\r\n`, ...source('/outside') });
  const commands = (rows) => rows.filter(({ layer }) => layer === 'project').map(({ command }) => command);
  assert.deepEqual(commands(diff(box, '-C', '앱 a').added), ['/audit']);
  box.commit();
  assert.deepEqual(diff(box, '-C', '앱 a').reroutes, []);
  rmSync(join(box.root, '앱 a', TABLE));
  assert.deepEqual(commands(diff(box, '-C', '앱 a').removed), ['/audit']);
});

test('a revision and an unchanged working tree have the same files, links and all', () => {
  const box = repository({
    'shared/triggers.json': table(audit)[TABLE],
    'lib/go.md': 'Go.',
    'nested/.omao/triggers.json': '{',
    'nested/a.oma.yaml': '{',
    'sparse/a.oma.yaml': 'plugin: a',
    'latin.oma.yaml': Buffer.from([0xe9]),
  });
  mkdirSync(join(box.root, '.omao'));
  mkdirSync(join(box.root, '.claude/commands'), { recursive: true });
  for (const [path, target] of [
    [TABLE, '../shared/triggers.json'],
    ['.claude/commands/team', '../../lib'],
    ['loop.oma.yaml', 'loop.oma.yaml'],
    ['outside.oma.yaml', '../home'],
  ])
    symlinkSync(target, join(box.root, path));
  box.commit();
  box.git('update-index', '--skip-worktree', 'sparse/a.oma.yaml');
  rmSync(join(box.root, 'sparse'), { recursive: true });

  const { files } = loadRevision(box.root, findRevision(box.root, 'HEAD'));
  assert.deepEqual(
    [...files.keys()],
    [
      '.claude/commands/team/go.md',
      TABLE,
      'latin.oma.yaml',
      'loop.oma.yaml',
      'outside.oma.yaml',
      'shared/triggers.json',
      'sparse/a.oma.yaml',
    ],
  );
  assert.match(files.get(TABLE).text, /audit-books/);
  assert.deepEqual(projectsOf(box.root, listWorkingTree(box.root), [''])[0].files, files);
});

test('says what to do about a revision that it cannot read', () => {
  const box = repository(table(audit));
  box.commit(table(ship));
  box.git('clone', '--quiet', '--depth', '1', `file://${box.root}`, '../shallow');
  for (const [{ status, stderr }, message] of [
    [box.cli(['diff', 'nope']), /no revision "nope"\. Check the name/],
    [box.cli(['diff', '--', '--output=x']), /no revision "--output=x"/],
    [box.cli(['diff', '-C', '../shallow', 'HEAD~1']), /shallow clone.*--unshallow.*fetch-depth: 0/],
    [sandbox(table(audit)).cli(['diff']), /not a git repository/],
    [box.cli(['diff'], { env: { PATH: box.home } }), /needs git/],
  ]) {
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test('a reroute of one keyword is not repeated beside every other trigger', () => {
  const [more, fewer] = [table({ ...ship, keywords: ['ship-it', 'send-it'] }, audit), table(ship, audit)];
  for (const report of [text(more, fewer), text(fewer, more)]) {
    assert.match(report, /"send-it, staging"/);
    assert.doesNotMatch(report, /two keywords|audit/);
  }
});

test('a folder in place of the table is a risk, not an ignored file', () => {
  const box = repository({ 'README.md': '' });
  mkdirSync(join(box.root, TABLE), { recursive: true });
  const { risks, ignored } = diff(box);
  assert.deepEqual([risks.map(({ kind }) => kind), ignored], [['unreadable'], []]);
});

test('a trigger with very many keywords and hints still has each of them tried', () => {
  const words = (stem) => Array.from({ length: 120 }, (_, index) => `${stem}${index}`);
  const vast = { keywords: words('key-'), command: '/vast', context_hints: words('hint') };
  const prompts = (change) =>
    json(table(vast), table({ ...vast, ...change })).reroutes.map(({ prompt }) => prompt);
  assert.deepEqual(prompts({ keywords: vast.keywords.slice(0, -1) }), ['key-119, hint0']);
  assert.deepEqual(prompts({ context_hints: vast.context_hints.slice(0, -1) }), ['key-0, hint119']);
});

test('a broken source invents no change, with or without a compiled table', () => {
  const sound = { ...source('/page'), 'b.oma.yaml': { plugin: 'b', triggers: [audit] } };
  const invalid = { plugin: 'ops', triggers: [{ keywords: ['page-me'], command: '/a; b' }] };
  for (const files of [sound, { ...sound, [TABLE]: compiledText(projectOf(sound)) }]) {
    const cutShort = 'plugin: ops\ntriggers:\n  - keywords: [page\n';
    const broken = (text) => ({ ...files, 'ops.oma.yaml': text });
    for (const sides of [
      [files, broken(cutShort)],
      [files, broken('')],
      [files, broken(invalid)],
      [broken(cutShort), files],
      [broken(cutShort), broken('{')],
    ]) {
      const { reroutes, added, removed, changed, unreachable, unreadable, stale } = json(...sides);
      assert.deepEqual([reroutes, added, removed, changed, unreachable].flat(), []);
      assert.deepEqual([unreadable, stale], [['ops.oma.yaml'], false]);
    }
    const other = { 'b.oma.yaml': { plugin: 'b', triggers: [{ ...audit, command: '/books' }] } };
    assert.equal(json(files, { ...broken(cutShort), ...other }).changed.length, 1);
  }
});

test('a space in required context is a change, and its letter case is none', () => {
  const needing = (text) => table({ ...audit, context_required: [text] });
  assert.deepEqual(json(needing('결제 점검'), needing('결제점검')).changed[0].fields, [
    { field: 'context_required', before: ['결제 점검'], after: ['결제점검'] },
  ]);
  assert.deepEqual(json(needing('Prod'), needing('prod')).changed, []);
});

test('when thousands of triggers share a keyword, the edited ones are tried and the rest are counted', () => {
  const crowd = Array.from({ length: 2000 }, (_, index) => ({
    keywords: ['ship-it'],
    command: `/c${index}`,
    context_hints: [`h${index}x`],
  }));
  const { risks, untriedPrompts } = json(
    table(...crowd),
    table(...crowd.with(1999, { ...crowd[1999], context_hints: [] })),
  );
  assert.deepEqual(
    risks.map(({ kind, prompt }) => [kind, prompt]),
    [['guard-weakened', 'ship-it']],
  );
  assert.ok(untriedPrompts > 1800);
  assert.match(text(table(...crowd), table(...crowd)), /no change in routing$/);
});

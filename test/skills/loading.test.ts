import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkProject } from '../../core/rules/check';
import { fixesOf } from '../../core/rules/rule';
import { assertFindings, withFix } from '../support/findings';
import { projectOf } from '../support/project';

const RULE = 'unreadable-frontmatter';
const BROKEN = '---\nname: a\ndescription: Use it. Examples:\n<example>\nContext: a user\n---\nBody\n';
const MANIFEST = 'p/.claude-plugin/plugin.json';
const MARKETPLACE = '.claude-plugin/marketplace.json';
const listing = (entry, more = '') =>
  `{"name": "m", "owner": {"name": "me"}, ${more} "plugins": [{"name": "p", ${entry}}]}`;
const findingsIn = (project) => checkProject(project).filter(({ rule }) => rule === RULE);

test('front matter that Claude Code cannot read is found in commands and agents, and mended', () => {
  for (const path of [
    '.claude/commands/a/b.md',
    '.claude/agents/a/b.md',
    'p/commands/a.md',
    'p/agents/a.md',
  ]) {
    for (const text of [BROKEN, '\n---\nname: a\ndescription: b\n---\n']) {
      const project = projectOf({ [MANIFEST]: { name: 'p' }, [path]: text });
      const [finding, ...more] = findingsIn(project);
      assert.deepEqual([finding?.at.file, more], [path, []]);
      assert.deepEqual(findingsIn(withFix(project, fixesOf(finding)[0])), []);
    }
  }
});

test('what Claude Code reads, or never looks at, is not reported', () => {
  assertFindings(RULE, {
    [MANIFEST]: { name: 'p' },
    '.claude/commands/plain.md': 'No front matter.\n',
    '.claude/commands/rule.md': '---\n\nA rule, then text.\n',
    '.claude/commands/hint.md': '---\ndescription: Fix: all\nargument-hint: [a] [b]\n---\n',
    '.claude/agents/README.md': '# Our agents\n',
    'p/agents/unnamed.md': '---\ndescription: Loads by its file name.\n---\n',
    'p/skills/s/agents/resource.md': BROKEN,
    'site/agents/page.md': BROKEN,
    'site/commands/page.md': BROKEN,
    'test/.claude/agents/fixture.md': BROKEN,
    '.claude/agents/unnamed.md': '«---»\ndescription: Does not load.\n---\n',
  });
});

test('a manifest that Claude Code refuses is an error, and a path that leads nowhere is a warning', () => {
  const machine = { root: '/work', home: '/home/me', exists: (path) => !path.includes('gone') };
  for (const [path, marked, severity] of [
    [MANIFEST, '{"name": "p"«,»}', 'error'],
    [MANIFEST, '{"name": «"my plugin"»}', 'error'],
    [MANIFEST, '{"name": "p", "version": «1.0»}', 'error'],
    [MANIFEST, '{"name": "p", "agents": ["./agents/a.md", «"./agents"»]}', 'error'],
    [MANIFEST, '{"name": "p", "commands": «"commands"»}', 'error'],
    [MANIFEST, '{"name": "p", "skills": [".", «"./../x"»]}', 'error'],
    [MANIFEST, '{"name": "p", "skills": [«"./gone"»], "author": "me", "other": 1}', 'warning'],
    [MANIFEST, '{"name": "p", "skills": [«"./skills/a/SKILL.md"»]}', 'warning'],
    [MANIFEST, '{"name": "p", "skills": [«5»]}', 'error'],
    [MANIFEST, '{"name": "p", "hooks": «"./hooks/"»}', 'error'],
    [MANIFEST, '{"name": "p", "commands": {"c": {"source": "./c.md"}}, "repository": {}}'],
    [MARKETPLACE, listing('"source": «"./gone"»'), 'warning'],
    [MARKETPLACE, listing('"source": "./", "skills": [«"./gone"»]'), 'warning'],
    [MARKETPLACE, listing('"source": {}, "skills": ["./gone"]')],
    [MARKETPLACE, listing('"source": «"plugins/p"»'), 'error'],
    [MARKETPLACE, listing('"source": «"../p"»'), 'error'],
    [MARKETPLACE, listing('"source": "p"', '"metadata": {"pluginRoot": "./plugins"},')],
    [MARKETPLACE, listing('"source": "./p", "author": «"me"», "tags": «"a"»'), 'error'],
    [MARKETPLACE, '{"name": «"our tools"», "owner": «"me"», "plugins": []}', 'error'],
  ]) {
    const { findings } = assertFindings('plugin-manifest', { [path]: marked }, { machine });
    assert.equal(findings[0]?.severity, severity, marked);
  }
});

test('the hooks of a manifest are checked, and those of other agents are not', () => {
  const machine = {
    root: '/work',
    home: '/home/me',
    exists: (path) => !/gone|gemini|\.json\/$/.test(path) || path.includes('/g/'),
  };
  const running = (command) => ({ name: 'p', hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
  const found = (files) => checkProject(projectOf(files, { machine })).map(({ rule }) => rule);
  for (const [manifest, expected] of [
    [running('"${CLAUDE_PLUGIN_ROOT}/here.sh"'), []],
    [running('"${CLAUDE_PLUGIN_ROOT}/gone.sh"'), ['hooks-missing-script']],
    [{ name: 'p', hooks: { Stopp: [] } }, ['hooks-unknown-event']],
    [{ name: 'p', hooks: { Stop: [{ type: 'command', command: 'true' }] } }, ['hooks-shape']],
    [{ name: 'p', hooks: './config/hooks.json' }, []],
    [{ name: 'p', hooks: 'config/hooks.json' }, ['plugin-manifest']],
    [{ name: 'p', hooks: ['./gone.json'] }, ['plugin-manifest']],
  ])
    assert.deepEqual(found({ [MANIFEST]: manifest }), expected, JSON.stringify(manifest));
  const theirs = { hooks: { BeforeEverything: [] } };
  assert.deepEqual(found({ '.cursor/hooks/hooks.json': theirs, 'g/hooks/hooks.json': theirs }), []);
  assert.deepEqual(found({ 'p/hooks/hooks.json': theirs }), ['hooks-unknown-event']);
});

test('translations, ports and templates are not checked, but all that the marketplace offers is', () => {
  const plain = (text) => `---\nname: a\ndescription: ${text}\n---\n`;
  const weak = (text) => plain(`«${text}»`);
  assertFindings('skill-floor', {
    '.claude-plugin/marketplace.json': {
      plugins: [
        { name: 'writing', source: './plugins/docs' },
        { name: 'blanks', source: './', skills: ['./templates/invoice'] },
      ],
    },
    'skills/a/SKILL.md': weak('Source.'),
    'ko/skills/a/SKILL.md': plain('번역.'),
    'dist/claude/skills/a/SKILL.md': plain('Built.'),
    '.cursor/skills/a/SKILL.md': plain('Ported.'),
    'i18n/de/skills/b/SKILL.md': plain('Kopie.'),
    'skill-template/SKILL.md': plain('Blank.'),
    'templates/other/SKILL.md': plain('Blank.'),
    'plugins/docs/skills/archive/c/SKILL.md': plain('Retired.'),
    'ko/skills/own/SKILL.md': weak('Only here.'),
    'web/.claude/skills/a/SKILL.md': weak('Its own.'),
    'plugins/docs/skills/a/SKILL.md': weak('Offered.'),
    'templates/invoice/SKILL.md': weak('Listed.'),
  });
});

test('a skill without a name loads, so it does not fail the check', () => {
  const text = '«---»\ndescription: Builds the weekly report. Use when it is due.\n---\n';
  const { findings } = assertFindings('skill-floor', { '.claude/skills/a/SKILL.md': text });
  assert.equal(findings[0].severity, 'info');
});

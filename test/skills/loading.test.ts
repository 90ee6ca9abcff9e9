import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkProject } from '../../core/rules/check';
import { fixesOf } from '../../core/rules/rule';
import { assertFindings, withFix } from '../support/findings';
import { projectOf } from '../support/project';

const RULE = 'unreadable-frontmatter';
const BROKEN = '---\nname: a\ndescription: Use it. Examples:\n<example>\nContext: a user\n---\nBody\n';
const MANIFEST = 'p/.claude-plugin/plugin.json';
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
    ['.claude-plugin/marketplace.json', '{"plugins": [{"name": "p", "source": «"./gone"»}]}', 'warning'],
    [
      '.claude-plugin/marketplace.json',
      '{"plugins": [{"name": "p", "source": "./", "skills": [«"./gone"»]}]}',
      'warning',
    ],
    ['.claude-plugin/marketplace.json', '{"plugins": [{"name": "p", "source": {}, "skills": ["./gone"]}]}'],
  ]) {
    const { findings } = assertFindings('plugin-manifest', { [path]: marked }, { machine });
    assert.equal(findings[0]?.severity, severity, marked);
  }
});

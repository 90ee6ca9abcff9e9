import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { install, page } from '../catalogue/set-up';
import { sandbox, writeFiles } from '../support/sandbox';
import { startEditor, TABLE } from './editor';

const SOURCE = 'a.oma.yaml';
const TESTS = '.omao/triggers.test.yaml';
const SETTINGS = '.claude/settings.json';
const FILES = {
  '.claude/commands/team/ship.md': '---\ndescription: Ships *it*.\n---\n',
  '.claude/skills/보고/SKILL.md': '---\ndescription: Sends the weekly report.\n---\n',
};
/** Without snippets, the text of an item is just what the file gets. */
const PLAIN = { capabilities: {} };

const labelsAt = async (editor, path, content) =>
  (await editor.ask('completion', path, content)).map(({ label }) => label);

test('a chosen item leaves the right text, also in a half-typed file', async (t) => {
  const editor = await startEditor(t, FILES, PLAIN);
  const json = (trigger) => `{"triggers": [${trigger}]}`;
  const yaml = (lines) => `triggers:\n${lines}`;
  const trigger = '- id: "id"\n    keywords: ["keyword"]\n    command: "/command"';
  for (const [path, before, label, after] of [
    [TABLE, '‸', 'New table', '{\n\t"triggers": []\n}'],
    [TABLE, json('{"ke‸"}'), 'keywords', json('{"keywords": [""]}')],
    [TABLE, json('{"ke‸}'), 'keywords', json('{"keywords": [""]}')],
    [
      TABLE,
      json('{"id": "😀" top‸ "priority": 1}'),
      'command',
      json('{"id": "😀", "command": "", "priority": 1}'),
    ],
    [TABLE, json('{"co‸mand": "/a"}'), 'command', json('{"command": "/a"}')],
    [TABLE, json('{"command": "/te‸"}'), '/team:ship', json('{"command": "/team:ship"}')],
    [TABLE, '{"triggers": [{"topic": ‸', 'true', '{"triggers": [{"topic": true'],
    [TABLE, json('{}‸'), 'New trigger', json('{},{\n\t"keywords": ["keyword"],\n\t"command": "/command"\n}')],
    [SOURCE, 'plug‸', 'plugin', 'plugin: '],
    [
      SOURCE,
      yaml('  - id: a\n    key‸\n    command: /a\n'),
      'keywords',
      yaml('  - id: a\n    keywords: [""]\n    command: /a\n'),
    ],
    [SOURCE, yaml('  - key‸\n    command: /a\n'), 'keywords', yaml('  - keywords: [""]\n    command: /a\n')],
    [
      SOURCE,
      yaml('  - command: /team:‸ # why\r\n'),
      '/team:ship',
      yaml('  - command: "/team:ship" # why\r\n'),
    ],
    [SOURCE, yaml("  - command: '/‸\n"), '/보고', yaml('  - command: "/보고"\n')],
    [SOURCE, yaml('  - {id: a, com‸}\n'), 'command', yaml('  - {id: a, command: }\n')],
    [SOURCE, yaml('  - ‸\n'), 'New trigger', yaml(`  ${trigger}\n`)],
    [SOURCE, yaml('  - id: a\n  ‸\n'), 'New trigger', yaml(`  - id: a\n  ${trigger}\n`)],
    [TESTS, 'cases:\n- prompt: a\n  skill: ‸\n', '보고', 'cases:\n- prompt: a\n  skill: "보고"\n'],
    [TESTS, 'cases:\n‸', 'New case: suggests nothing', 'cases:\n- prompt: "prompt"\n  expect: null'],
    [SETTINGS, '{"hooks": {"Pre‸"}}', 'PreToolUse', '{"hooks": {"PreToolUse": []}}'],
    [
      SETTINGS,
      '{"hooks": {"PreToolUse": [{"matcher": "Write|‸"}]}}',
      'Write|Edit',
      '{"hooks": {"PreToolUse": [{"matcher": "Write|Edit"}]}}',
    ],
    ['.omao/oma-triggers.json', '{"rules": {"syntax": ‸}}', 'off', '{"rules": {"syntax": "off"}}'],
  ]) {
    const item = (await editor.ask('completion', path, before)).find(
      (candidate) => candidate.label === label,
    );
    assert.ok(item, `${label} in ${before}`);
    editor.apply({ changes: { [editor.uriOf(path)]: [...(item.additionalTextEdits ?? []), item.textEdit] } });
    assert.equal(editor.textOf(path), after);
  }
});

test('offers what fits the place, and no more', async (t) => {
  const editor = await startEditor(t, FILES);
  const hook = (event, inside) => `{"hooks": {"${event}": [{${inside}}]}}`;
  for (const [path, content, expected] of [
    [TABLE, '{"version": 1, ‸ "triggers": [], "compiled": 0}', ['description', 'defaults']],
    [TABLE, '{"triggers": [{"keywords": ["‸"]}]}', []],
    [TABLE, '{ // ‸\n}', []],
    [TABLE, '{ /* ‸ */ }', []],
    [SOURCE, 'triggers:\n  # ‸\n', []],
    [SOURCE, 'description: |\n  text\n  ‸\n', []],
    [SOURCE, 'triggers:\n  - id: a\n   ‸\n', []],
    [SETTINGS, hook('Stop', '‸'), ['hooks']],
    [SETTINGS, hook('PreCompact', '"matcher": "‸"'), ['manual', 'auto']],
    [SETTINGS, '{"permissions": {‸}}', []],
    ['db/triggers.json', '{"triggers": [{‸}]}', []],
  ]) {
    assert.deepEqual(await labelsAt(editor, path, content), expected, content);
  }
  assert.ok((await labelsAt(editor, '.omao/oma-triggers.json', '{"rules": {"‸"}}')).includes('priority-tie'));
  assert.ok((await labelsAt(editor, TESTS, 'cases:\n  - expect: ‸')).includes('/oma:agenticops'));
  const fields = await labelsAt(editor, SETTINGS, hook('Stop', '"hooks": [{"type": "http", ‸}]'));
  assert.deepEqual([fields.includes('url'), fields.includes('command')], [true, false]);
});

test("a command may be the project's, the user's, a plugin's, Claude Code's or OMA's", async (t) => {
  const box = sandbox(FILES);
  install(box, { kit: { 'skills/plan/SKILL.md': page() } });
  writeFiles(box.config, { 'commands/mine.md': page() });
  const editor = await startEditor(t, {}, { box });
  const labels = await labelsAt(editor, TABLE, '{"triggers": [{"command": "/oma:‸"}]}');
  assert.deepEqual(labels.slice(0, 4), ['/team:ship', '/보고', '/kit:plan', '/mine']);
  assert.ok(labels.includes('/compact') && labels.includes('/oma:autopilot'));
  assert.deepEqual(await labelsAt(editor, TESTS, 'cases:\n  - skill: kit:‸'), [
    'team:ship',
    '보고',
    'kit:plan',
    'mine',
  ]);

  const { uri } = await editor.ask(
    'definition',
    TABLE,
    '{"triggers": [{"keywords": ["a"], "command": "/kit:p‸lan"}]}',
  );
  assert.equal(uri, editor.uriOf(join(box.config, 'plugins/cache/shop/kit/1/skills/plan/SKILL.md')));
});

test("snippets have tab stops, and a command's description stays text", async (t) => {
  const editor = await startEditor(t, FILES);
  const [snippet] = await editor.ask('completion', SOURCE, 'triggers:\n  - ‸');
  assert.equal(
    snippet.textEdit.newText,
    'id: "${1:id}"\n  keywords: ["${2:keyword}"]\n  command: "${3:/command}"',
  );
  const [command] = await editor.ask('completion', SOURCE, 'triggers:\n  - command: "‸"');
  assert.deepEqual([command.documentation.value, command.filterText], ['Ships \\*it\\*.', '"/team:ship"']);
});

test('the user config has its own fields, and is no project', async (t) => {
  const editor = await startEditor(t);
  const path = join(editor.config, 'oma-triggers/config.json');
  assert.ok((await labelsAt(editor, path, '{"features": ["‸"]}')).includes('guards'));
  assert.deepEqual(await labelsAt(editor, 'oma-triggers/config.json', '{‸}'), []);
  assert.equal((await editor.request('omaTriggers/projects')).length, 1);
});

import assert from 'node:assert/strict';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runTests } from '../../core/routing-tests/run';
import { checkProject } from '../../core/rules/check';
import { rankSkills } from '../../core/skills/rank';
import { sandbox, writeFiles } from '../support/sandbox';
import { everyKindOfName, install, page, projectIn } from './set-up';

const table = (commands) => ({
  '.omao/triggers.json': {
    triggers: commands.map((command, index) => ({ keywords: [`job-${index}`], command })),
  },
});

/** The findings of a rule, each as its severity and the text that it underlines. */
function found(box, rule) {
  const project = projectIn(box);
  return checkProject(project)
    .filter((finding) => finding.rule === rule)
    .map(({ severity, at: { file, span }, message }) => {
      const meant = /Did you mean (.*)\?/.exec(message)?.[1];
      return [
        severity,
        project.files.get(file).text.slice(span.start, span.end).replaceAll('"', ''),
        meant ?? [],
      ]
        .flat()
        .join(' ');
    });
}

test('a slip is found in any part of the catalogue, and every real name passes', () => {
  const box = everyKindOfName();
  const known = [
    '/label',
    '/mine',
    '/me:note',
    '/tools:more',
    '/nick',
    '/own:said',
    '/compact keep it',
    '/far:away',
  ];
  box.write(table([...known, '/tools:frist', '/dir', '/mien', '/me:gone', '/listed:second']));
  assert.deepEqual(found(box, 'unknown-command'), [
    'warning /tools:frist /tools:first',
    'warning /dir /tools:dir',
    'warning /mien /mine',
    'warning /me:gone /me:note',
  ]);
});

test('a trigger for what never loads is a finding, and only information if this machine is the cause', () => {
  const box = everyKindOfName();
  box.write({
    ...table(['/deep', '/foreign', '/hidden', '/off-label', '/dropped:a', '/here:deep', '/mine', '/typed']),
    'kit/.claude-plugin/plugin.json': { name: 'here' },
    'kit/skills/group/deep/SKILL.md': page(),
    '.claude/settings.local.json': { skillOverrides: { mine: 'off' } },
  });
  assert.deepEqual(found(box, 'unloadable-command'), [
    ...['/deep', '/foreign', '/hidden', '/off-label', '/dropped:a', '/here:deep'].map(
      (name) => `warning ${name}`,
    ),
    'info /mine',
  ]);
  assert.deepEqual(found(box, 'unknown-command'), []);
});

const IDEAS = 'Explores ideas and requirements before any creative work begins.';
const TEAM = {
  ...table(['/kit:brainstorm', '/brainstorm']),
  '.claude/settings.json': { enabledPlugins: { 'kit@shop': true } },
  '.claude/skills/invoices/SKILL.md': page(
    'invoices',
    '',
    'Reconciles supplier invoices against bank statements each month.',
  ),
  '.omao/triggers.test.yaml': `cases:
  - { prompt: explore some ideas, skill: "kit:brainstorm" }
  - { prompt: reconcile the ledger, skill: invoices }
`,
};

test('a machine without the plugin fails nothing, and skips its cases', () => {
  const box = sandbox(TEAM);
  assert.equal(box.cli(['check', '--max-warnings', '0']).status, 0);
  const { status, stdout } = box.cli(['test']);
  assert.match(stdout, /Skipped: .*kit:brainstorm[^]*Passed: 1\. Failed: 0/);
  assert.equal(status, 0);
});

test('an enabled plugin that is here hides no missing command, even if it has none itself', () => {
  const box = sandbox({ ...TEAM, ...table(['/vanished']) });
  assert.deepEqual(found(box, 'unknown-command'), []);
  install(box, { kit: { '.claude-plugin/plugin.json': { name: 'kit' } } });
  assert.deepEqual(found(box, 'unknown-command'), ['warning /vanished']);
});

test("what is installed is ranked and compared, but cannot fail the project's own case or check", () => {
  const box = sandbox(TEAM);
  install(box, { kit: { 'skills/ideas/SKILL.md': page('brainstorm', '', IDEAS) } });
  const rival = page('', '', 'Reconciles the ledger: supplier invoices against bank statements, each month.');
  writeFiles(box.config, { 'skills/ledger/SKILL.md': rival });
  const project = projectIn(box);
  assert.equal(rankSkills(project, 'reconcile the ledger')[0].skill.command, '/ledger');
  assert.deepEqual(
    runTests(project, false).results.map(({ passed, reached }) => [passed, reached]),
    [
      [true, 'kit:ideas'],
      [true, 'invoices'],
    ],
  );
  assert.match(found(box, 'skill-overlap').join('\n'), /^info Reconciles supplier.*$/);
});

test('the hook tells the user to type what the model may not call', () => {
  const box = everyKindOfName();
  box.write(table(['/tools:nick now', '/compact', '/off', '/label']));
  const replyTo = (index) =>
    JSON.parse(box.hook({ hook_event_name: 'UserPromptSubmit', prompt: `run job-${index}` }).stdout);
  const { systemMessage, hookSpecificOutput } = replyTo(0);
  assert.equal(systemMessage, 'Trigger match: /tools:nick now\nOnly you can run this. Type /tools:nick now');
  assert.match(hookSpecificOutput.additionalContext, /do not call it.*tell them to type it/);
  assert.match(replyTo(1).systemMessage, /Type \/compact$/);
  assert.match(replyTo(2).systemMessage, /turned off/);
  assert.equal(replyTo(3).systemMessage, 'Trigger match: /label');
  assert.match(box.cli(['match', 'run job-1']).stdout, /Only you can run this. Type \/compact/);
});

test(
  "a hook script's run bit and line ends are read from the disk",
  { skip: process.platform === 'win32' },
  () => {
    const hooks = [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/guard.sh' }];
    const box = sandbox({
      'guard.sh': '#!/bin/sh\n',
      '.claude/settings.json': { hooks: { Stop: [{ hooks }] } },
    });
    assert.equal(found(box, 'hooks-not-executable').length, 1);
    chmodSync(join(box.root, 'guard.sh'), 0o755);
    assert.deepEqual(found(box, 'hooks-not-executable'), []);
    writeFileSync(join(box.root, 'guard.sh'), '#!/bin/sh\r\n');
    assert.equal(found(box, 'hooks-not-executable').length, 1);
  },
);

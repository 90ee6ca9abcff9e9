import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtInCommand, builtInCommands } from '../../core/catalogue/built-in';
import { checkProject } from '../../core/rules/check';
import { everyKindOfName, NAMES, page, projectIn } from '../catalogue/set-up';
import { sandbox } from '../support/sandbox';
import { runClaude } from './support/claude';
import { useTool } from './support/turns';

/** Has the model call each name. `typable` is what Claude Code would take from the user. */
async function call(box, names) {
  const turns = [names.map((skill) => useTool('Skill', { skill }))];
  const { events } = await runClaude(box, 'hello', { args: ['--allowedTools', 'Skill'], turns });
  const blocks = events.flatMap(({ message }) => message?.content ?? []);
  const outcomeOf = (name) => {
    const { id } = blocks.find(({ input }) => input?.skill === name);
    const { is_error, content } = blocks.find(({ tool_use_id }) => tool_use_id === id);
    return !is_error ? 'model' : content.includes('Unknown skill') ? 'unknown' : 'refused';
  };
  return { outcomeOf, typable: events.find(({ subtype }) => subtype === 'init').slash_commands };
}

test('Claude Code takes, refuses and does not know the same names as the catalogue', async () => {
  const { outcomeOf, typable } = await call(everyKindOfName(), Object.values(NAMES).flat());
  for (const [caller, names] of Object.entries(NAMES)) {
    const expected = caller === 'user' || caller === 'nobody' ? 'refused' : caller;
    assert.deepEqual(
      names.map((name) => [name, outcomeOf(name)]),
      names.map((name) => [name, expected]),
    );
  }
  assert.deepEqual(
    ['typed', 'manual', ...NAMES.nobody].filter((name) => typable.includes(name)),
    ['typed', 'manual'],
  );
});

test("Claude Code's own commands are as we list them", async () => {
  // The first needs an account, and the second is in older versions only.
  const listed = builtInCommands().filter(({ name }) => !['schedule', 'pr-comments'].includes(name));
  const { outcomeOf, typable } = await call(
    sandbox(),
    listed.map(({ name }) => name),
  );
  assert.deepEqual(
    listed.map(({ name }) => [name, outcomeOf(name)]),
    listed.map(({ name, modelMayCall }) => [name, modelMayCall ? 'model' : 'refused']),
  );
  assert.deepEqual(
    typable.filter((name) => !builtInCommand(name) && !/^_|-exec$/.test(name)),
    [],
  );
});

test('the agents and plugins that check reports are those that Claude Code does not load', async () => {
  const manifests = {
    fine: { agents: ['./agents/a.md'], author: 'me' },
    folder: { agents: ['./agents'] },
    dotless: { skills: ['skills'] },
    number: { version: 1 },
  };
  const box = sandbox({
    '.claude/agents/a/fine.md': page('fine-agent', '', 'Use it. Examples: <example>Context: a</example>'),
    '.claude/agents/broken.md': page('broken-agent', '<example>\nContext: a', 'Use it. Examples:'),
    '.claude/agents/unnamed.md': page(),
  });
  for (const [name, fields] of Object.entries(manifests)) {
    box.write({
      [`${name}/.claude-plugin/plugin.json`]: { name, ...fields },
      [`${name}/agents/a.md`]: page('a'),
    });
  }
  const args = Object.keys(manifests).flatMap((name) => ['--plugin-dir', name]);
  const { agents } = (await runClaude(box, 'hello', { args })).events.find(
    ({ subtype }) => subtype === 'init',
  );
  assert.deepEqual(agents.filter((name) => /-agent$|:|unnamed/.test(name)).sort(), ['fine-agent', 'fine:a']);
  assert.deepEqual(
    checkProject(projectIn(box)).map(({ at }) => at.file.replace('/.claude-plugin/plugin.json', '')),
    ['.claude/agents/broken.md', '.claude/agents/unnamed.md', 'dotless', 'folder', 'number'],
  );
});

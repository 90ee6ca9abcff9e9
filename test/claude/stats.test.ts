import assert from 'node:assert/strict';
import { test } from 'node:test';
import { install, page } from '../catalogue/set-up';
import { HOOK, sandbox } from '../support/sandbox';
import { runClaude } from './support/claude';
import { useTool } from './support/turns';

test("stats and replay read a real session with a plugin's drafted triggers", async () => {
  const hooks = [{ type: 'command', command: `"${process.execPath}" "${HOOK}"` }];
  const box = sandbox({ '.claude/settings.json': { hooks: { UserPromptSubmit: [{ hooks }] } } });
  const skills = {
    docsync: page('nick'),
    lintfix: page(),
    logscan: page(),
    ledger: page('', '', 'Writes an invoice.'),
  };
  install(box, {
    tools: Object.fromEntries(
      Object.entries(skills).map(([name, text]) => [`skills/${name}/SKILL.md`, text]),
    ),
  });
  box.cli(['draft']);

  let args = ['--allowedTools', 'Skill'];
  const send = (prompt, skill?, ...more) =>
    runClaude(box, prompt, { args: [...args, ...more], turns: skill ? [useTool('Skill', { skill })] : [] });
  args = [...args, '--resume', (await send('run docsync', 'nick')).sessionId];
  await send('run docsync again');
  await send('/nick');
  await send('run lintfix on the parser');
  await send('make the invoice for March', 'tools:ledger');
  const paste = `Please run logscan.\n${'One more sentence about the plan.\n'.repeat(300)}`;
  await send(`\n\n<pasted_content id="a0f0">\n${paste}</pasted_content id="a0f0">\n`, 'tools:logscan');
  await send('thanks', undefined, '--fork-session');

  const json = (command) => JSON.parse(box.cli([command, '--format', 'json']).stdout);
  const { prompts, sessions, triggers, unsuggested } = json('stats');
  assert.deepEqual([prompts, sessions], [7, 2]);
  assert.deepEqual(
    triggers
      .map(({ command, suggested, followed, byUser, ignored }) => [
        command,
        suggested,
        followed,
        byUser,
        ignored,
      ])
      .sort(),
    [
      ['/tools:docsync', 2, 2, 1, []],
      ['/tools:ledger', 0, 0, 0, []],
      ['/tools:lintfix', 1, 0, 0, ['run lintfix on the parser']],
      ['/tools:logscan', 1, 1, 0, []],
    ],
  );
  assert.deepEqual(
    unsuggested.map(({ command, keywords }) => [command, keywords[0].keyword]),
    [['/tools:ledger', 'invoice']],
  );
  const fired = json('replay').triggers.filter(({ count }) => count > 0);
  assert.deepEqual(
    fired.map(({ command, count }) => `${command} ${count}`),
    ['/tools:docsync 2', '/tools:lintfix 1', '/tools:logscan 1'],
  );
});

/** The hook as Claude Code starts it: the command in the settings, through a shell, with a claim on the event. */
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { commandOf, entriesOf } from '../../core/claude-settings/entries';
import { CLAIMS, FOLDER } from '../../core/registration/files';
import { SESSION_VARIABLE } from '../../hook/claude-code/claim';
import { BUILDS } from '../builds';
import { runNode, timeInTurns, type Ratio } from '../measure';
import { generateTriggers, tableText } from '../tables';
import { CLI, emptyNode, workspace } from '../workspace';

export async function run(): Promise<Ratio[]> {
  const { cwd, env } = workspace({ '.omao/triggers.json': tableText(generateTriggers(10)) });
  const config = env.CLAUDE_CONFIG_DIR!;
  runNode({ cwd, env, args: [CLI, 'register'], expect: /Registered/ });
  const settings: unknown = JSON.parse(readFileSync(join(config, 'settings.json'), 'utf8'));
  const event = {
    hook_event_name: 'UserPromptSubmit',
    session_id: 's',
    prompt_id: 'p',
    prompt: 'switch prod to ops-mode',
  };
  const registered = {
    program: '/bin/sh',
    args: ['-c', commandOf(entriesOf(settings).find(({ event }) => event === 'UserPromptSubmit')!)],
    cwd,
    env: { ...env, [SESSION_VARIABLE]: event.session_id },
    input: JSON.stringify(event),
    expect: /agenticops/,
  };
  const [subject, baseline] = await timeInTurns(
    [
      () => runNode(registered),
      () => runNode({ ...emptyNode, program: '/bin/sh', args: ['-c', `"${process.execPath}" empty.js`] }),
      () => rmSync(join(config, FOLDER, CLAIMS), { recursive: true }),
    ],
    100,
  );
  const { build } = BUILDS[0]!;
  return [
    {
      name: `10 triggers, as registered (${build})`,
      subject: subject!,
      baseline: baseline!,
      baselineName: 'empty Node through the shell',
      unit: 'ms',
      limit: { native: 0.25, Node: undefined }[build],
    },
  ];
}

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandOf, entriesOf } from '../../core/claude-settings/entries';
import { runNode, timeInTurns, type Ratio } from '../measure';
import { CLI, HOOK, workspace } from '../workspace';

export async function run(): Promise<Ratio[]> {
  const place = workspace();
  runNode({ ...place, args: [CLI, 'register'], expect: /Registered/ });
  const settings: unknown = JSON.parse(
    readFileSync(join(place.env.CLAUDE_CONFIG_DIR!, 'settings.json'), 'utf8'),
  );
  const registered = commandOf(entriesOf(settings).find(({ event }) => event === 'UserPromptSubmit')!);
  const input = JSON.stringify({ hook_event_name: 'UserPromptSubmit', prompt: 'switch prod to ops-mode' });

  const inShell = (command: string) => (): void => {
    const output = execFileSync('/bin/sh', ['-c', command], { ...place, input, encoding: 'utf8' });
    if (!output.includes('agenticops')) throw new Error(`${command} printed:\n${output}`);
  };
  const [subject, baseline] = await timeInTurns(
    [inShell(registered), inShell(`"${process.execPath}" "${HOOK}"`)],
    100,
  );
  return [
    {
      name: 'Registered command, through the shell',
      subject: subject!,
      baseline: baseline!,
      baselineName: 'node hook.js',
      unit: 'ms',
      limit: 1.05,
    },
  ];
}

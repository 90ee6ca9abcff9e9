import { t } from '@vscode/l10n';
import { InvalidArgumentError, Option } from 'commander';
import type { CommandDefinition } from '../command';
import { projectOption } from '../project-option';
import type { StartOptions, StatusOptions, StopOptions } from './mode';

const DEFAULT_MINUTES = 120;
const MAX_MINUTES = 24 * 60;

function minutes(value: string): number {
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= MAX_MINUTES) return Number(value);
  throw new InvalidArgumentError(t('Give a whole number from 1 to {0}.', MAX_MINUTES));
}

function sessionOption(): Option {
  return new Option('--session <id>', t('the session (default: the one that runs this command)')).env(
    'CLAUDE_CODE_SESSION_ID',
  );
}

export const lifecycleCommands: readonly CommandDefinition[] = [
  (program) => {
    const mode = program.command('mode').description(t('keep a session working until it is done'));
    mode
      .command('start')
      .description(t('start a mode for one session'))
      .argument('<name>', t('what the session is to keep at, such as autopilot'))
      .addOption(projectOption())
      .addOption(sessionOption())
      .option('--minutes <count>', t('when the mode expires'), minutes, DEFAULT_MINUTES)
      .action(async (name: string, options: StartOptions) => (await import('./mode')).start(name, options));
    mode
      .command('stop')
      .description(t("end a session's mode, or from outside any session every mode of the project"))
      .addOption(projectOption())
      .addOption(sessionOption())
      .action(async (options: StopOptions) => (await import('./mode')).stop(options));
    mode
      .command('status')
      .description(t("list the project's active modes"))
      .addOption(projectOption())
      .option('--json', t('print them as JSON'))
      .action(async (options: StatusOptions) => (await import('./mode')).status(options));
  },
];

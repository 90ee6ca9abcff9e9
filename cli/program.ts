import { t } from '@vscode/l10n';
import { Command, CommanderError } from 'commander';
import { UserError } from '../core/errors';
import { printable } from '../core/text/display';
import { loadLanguage } from '../host/language';
import { errorCode } from '../host/read-text';
import { version } from '../package.json';
import { lifecycleCommands } from './lifecycle';
import { printNote } from './output';
import { programCommands } from './programs';
import { projectOption } from './project-option';
import { reviewCommands } from './review';
import { setupCommands } from './setup';
import { tableCommands } from './tables';
import { addHelpCommands, translateUsage } from './usage';

const COULD_NOT_RUN = 2;

function report(error: unknown): void {
  // A failed system call, as on a full disk, is no fault of ours.
  if (error instanceof UserError || (error instanceof Error && 'syscall' in error))
    printNote(`oma-triggers: ${error.message.split('\n').map(printable).join('\n')}`);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
}

loadLanguage(process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG);

const program: Command = new Command('oma-triggers')
  .description(t('Check, explain, review and register Claude Code keyword triggers.'))
  .version(version, '-V, --version', t('show the version'))
  .addOption(projectOption())
  .enablePositionalOptions()
  // Git's users put -C before the command.
  .hook('preAction', (_, command) => {
    if (command.opts().project === undefined) command.setOptionValue('project', program.opts().project);
  })
  .exitOverride();
translateUsage(program);

const groups = [
  [t('Write a table:'), tableCommands],
  [t('Review changes:'), reviewCommands],
  [t('Run the hook:'), [...setupCommands, ...lifecycleCommands]],
  [t('Other:'), programCommands],
] as const;

for (const [heading, commands] of groups) {
  program.commandsGroup(heading);
  for (const define of commands) define(program);
}
addHelpCommands(program);

// `oma-triggers check | head` closes the pipe early.
process.stdout.on('error', (error) => errorCode(error) === 'EPIPE' || report(error));
program.parseAsync().catch(report);

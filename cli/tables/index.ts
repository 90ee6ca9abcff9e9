import { t } from '@vscode/l10n';
import { InvalidArgumentError, Option } from 'commander';
import type { CommandDefinition } from '../command';
import { projectOption, type ProjectOptions } from '../project-option';
import { formatOption } from '../review';
import type { CheckOptions } from './check';
import type { DraftOptions } from './draft';
import type { MatchOptions } from './match';

function count(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError(t('Give a whole number, 0 or more.'));
  return Number(value);
}

export const tableCommands: readonly CommandDefinition[] = [
  (program) =>
    program
      .command('init')
      .description(t("start a table in .omao/, drafted from the project's commands and skills"))
      .addOption(projectOption())
      .action(async (options: ProjectOptions) => (await import('./init')).init(options)),
  (program) =>
    program
      .command('draft')
      .description(t('add triggers for the commands and skills that have none'))
      .argument('[name...]', t("commands, skills or plugins (default: the project's, and enabled plugins')"))
      .addOption(projectOption())
      .option('--dry-run', t('only report, and write nothing'))
      .addOption(formatOption('markdown', 'json'))
      .action(async (names: string[], options: DraftOptions) =>
        (await import('./draft')).draft(names, options),
      ),
  (program) =>
    program
      .command('check')
      .description(t('find faults in tables, skills and hook settings'))
      .argument('[path...]', t('files or folders (default: the whole project)'))
      .addOption(projectOption())
      .addOption(
        new Option('--format <format>', t('how to print the findings'))
          .choices(['text', 'json', 'sarif', 'github'])
          .default('text'),
      )
      .option('--base <revision>', t('report only the findings that are new since this revision'))
      .option('--fix', t('make the fixes that cannot change routing'))
      .option('--max-warnings <count>', t('fail when there are more warnings than this'), count)
      .action(async (paths: string[], options: CheckOptions) =>
        (await import('./check')).check(paths, options),
      ),
  (program) =>
    program
      .command('match')
      .description(t('explain where a prompt goes, and why'))
      .argument('<prompt...>', t('the prompt, or - to read it from stdin'))
      .addOption(projectOption())
      .option('--json', t('print the explanation as JSON'))
      .action(async (words: string[], options: MatchOptions) =>
        (await import('./match')).match(words, options),
      ),
];

import { t } from '@vscode/l10n';
import { Option } from 'commander';
import type { CommandDefinition } from '../command';
import { projectOption } from '../project-option';
import type { CompileOptions } from './compile';
import type { DiffOptions } from './diff';
import type { ImportOptions } from './import';
import type { ReplayOptions } from './replay';
import type { StatsOptions } from './stats';
import type { TestOptions } from './test';

export function formatOption(...others: string[]): Option {
  return new Option('--format <format>', t('how to print the result'))
    .choices(['text', ...others])
    .default('text');
}

export const reviewCommands: readonly CommandDefinition[] = [
  (program) =>
    program
      .command('test')
      .description(t('run the cases in .omao/triggers.test.yaml'))
      .addOption(projectOption())
      .addOption(formatOption('json', 'github'))
      .action(async (options: TestOptions) => (await import('./test')).test(options)),
  (program) =>
    program
      .command('compile')
      .description(t('merge the triggers of *.oma.yaml and skills into .omao/triggers.json'))
      .addOption(projectOption())
      .addOption(
        new Option('--check', t('only compare, and fail if the table is out of date')).conflicts('force'),
      )
      .option(
        '--force',
        t('also overwrite entries edited by hand, and remove those whose source is not found'),
      )
      .action(async (options: CompileOptions) => (await import('./compile')).compile(options)),
  (program) =>
    program
      .command('diff')
      .description(t('show how routing changes between git revisions'))
      .argument('[base]', t('a revision, or a range such as main...HEAD'), 'HEAD')
      .argument('[head]', t('a revision (default: the working tree)'))
      .addOption(projectOption())
      .addOption(formatOption('markdown', 'json'))
      .action(async (base: string, head: string | undefined, options: DiffOptions) =>
        (await import('./diff')).diff(base, head, options),
      ),
  (program) =>
    program
      .command('replay')
      .description(t('run the table over your past prompts in this project'))
      .argument('[file]', t('prompts, one a line, or - for stdin (default: your Claude Code history)'))
      .addOption(projectOption())
      .option('--base <revision>', t('also show the prompts that change route since this revision'))
      .addOption(formatOption('markdown', 'json'))
      .action(async (file: string | undefined, options: ReplayOptions) =>
        (await import('./replay')).replay(file, options),
      ),
  (program) =>
    program
      .command('stats')
      .description(t('count how often suggestions were followed, and say what to change'))
      .addOption(projectOption())
      .addOption(formatOption('markdown', 'json'))
      .action(async (options: StatsOptions) => (await import('./stats')).stats(options)),
  (program) =>
    program
      .command('import')
      .description(t('add the keywords of a skill-rules.json to the table'))
      .argument('<file>', t('the skill-rules.json'))
      .addOption(projectOption())
      .option('--dry-run', t('only report, and write nothing'))
      .addOption(formatOption('markdown', 'json'))
      .action(async (file: string, options: ImportOptions) =>
        (await import('./import')).importFile(file, options),
      ),
];

import { t } from '@vscode/l10n';
import { InvalidArgumentError } from 'commander';
import validVersion from 'semver/functions/valid';
import { FEATURE_IDS, isFeatureId, type FeatureId } from '../../core/config/features';
import { quote } from '../../core/text/display';
import type { CommandDefinition } from '../command';
import { projectOption } from '../project-option';
import type { DoctorOptions } from './doctor';
import type { RegisterFlags } from './register';

function featureList(list: string, earlier: readonly FeatureId[] = []): FeatureId[] {
  const named = list.split(',').flatMap((item) => {
    const name = item.trim();
    if (name === 'all') return FEATURE_IDS;
    if (isFeatureId(name)) return name;
    throw new InvalidArgumentError(
      t('{0} is not a feature. Choose from: {1}.', quote(name), ['all', ...FEATURE_IDS].join(', ')),
    );
  });
  return [...earlier, ...named];
}

function version(text: string): string {
  const valid = validVersion(text);
  if (!valid) throw new InvalidArgumentError(t('Give a version such as 2.1.100.'));
  return valid;
}

export const setupCommands: readonly CommandDefinition[] = [
  (program) =>
    program
      .command('register')
      .description(t("add the hook to Claude Code's user settings"))
      .option('--with <features>', t('turn features on: names joined by commas, or all'), featureList)
      .option('--without <features>', t('turn features off'), featureList)
      .option('--replace-oma', t("switch OMA's own prompt hook off until you unregister"))
      .option('--claude-version <version>', t('choose events for this version of Claude Code'), version)
      .action(async (flags: RegisterFlags) => (await import('./register')).registerHook(flags)),
  (program) =>
    program
      .command('unregister')
      .description(t('remove the hook, and put the settings back'))
      .action(async () => (await import('./unregister')).unregisterHook()),
  (program) =>
    program
      .command('doctor')
      .description(t('check that the registered hook works'))
      .addOption(projectOption())
      .option('--json', t('print the checks as JSON'))
      .action(async (options: DoctorOptions) => (await import('./doctor')).doctor(options)),
];

/** What the CLI and the editor both say about a change to the registration. */
import { t } from '@vscode/l10n';
import { printable } from '../../core/text/display';
import { userConfigPath } from '../user-config';
import { describeWithheld } from './claude-version';
import { settingsPath } from './paths';
import type { RegisterResult } from './register';
import type { UnregisterResult } from './unregister';

export function describeOmaConflict(): string {
  return t(
    "OMA's own prompt hook is registered too. It ignores context_hints, so guarded triggers still fire.",
  );
}

export function describeOutcome({ outcome, oma }: RegisterResult): string[] {
  const path = printable(settingsPath());
  const headline = {
    registered: t('Registered the hook in {0}.', path),
    updated: t('Updated the hook in {0}.', path),
    repaired: t('Repaired the hook in {0}.', path),
    unchanged: t('The hook is already registered in {0}.', path),
  }[outcome];
  const back = t('"triggers" is off, so OMA\'s own prompt hook is back.');
  return oma === 'restored' ? [headline, back] : [headline];
}

export function describeCaveats({
  restoredFeatures,
  claudeVersion,
  withheldEvents,
}: RegisterResult): string[] {
  const lost = t(
    '{0} was gone. Your features are on again, but any options in it must be written anew.',
    printable(userConfigPath()),
  );
  return [
    ...(restoredFeatures ? [lost] : []),
    ...(claudeVersion && withheldEvents.length > 0 ? [describeWithheld(claudeVersion, withheldEvents)] : []),
  ];
}

export function describeRemoval({
  changed,
  restoredOma,
  pluginRemains,
  mayBeShared,
}: UnregisterResult): string[] {
  const path = printable(settingsPath());
  const plugin = t(
    'It is still installed as a plugin. To remove that, run "claude plugin uninstall oma-triggers".',
  );
  return [
    changed ? t('Removed the hook from {0}.', path) : t('The hook is not registered in {0}.', path),
    ...(restoredOma ? [t("OMA's own prompt hook is back.")] : []),
    ...(mayBeShared
      ? [t('If another machine shares this file and should keep the hook, register again there.')]
      : []),
    ...(pluginRemains ? [plugin] : []),
  ];
}

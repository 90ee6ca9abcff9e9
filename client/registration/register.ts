import { t } from '@vscode/l10n';
import { window } from 'vscode';
import { describeWithheld } from '../../host/registration/claude-version';
import type { FeatureChange } from '../../host/registration/feature-list';
import { register } from '../../host/registration/register';
import { describeOmaConflict } from '../../host/registration/status';
import { inform, warn } from '../widgets';
import type { HookState } from './hook-state';

/** `undefined` if the user backs out. */
async function wantsSwitchOver(): Promise<boolean | undefined> {
  const [switchOver, keepBoth] = [t('Switch Over'), t('Keep Both')];
  const cost = t(
    'Switching over also stops its budget and permission warnings. Unregister Hook brings it back.',
  );
  const answer = await window.showWarningMessage(
    t("Switch off OMA's own prompt hook?"),
    { modal: true, detail: `${describeOmaConflict()}\n\n${cost}` },
    switchOver,
    keepBoth,
  );
  return answer === undefined ? undefined : answer === switchOver;
}

export async function registerHook(hook: HookState, features?: FeatureChange): Promise<void> {
  hook.reread();
  const { omaHook, state } = hook.status;
  // Someone who kept both hooks is not asked again for changing a feature.
  const asks = omaHook && !(features && state === 'conflict');
  const replaceOma = asks && (await wantsSwitchOver());
  if (replaceOma === undefined) return;

  const { changed, settingsPath, claudeVersion, withheldEvents } = await hook.change(() =>
    register({ ...hook.source, ...features, replaceOma }),
  );
  inform(
    changed
      ? t('Registered the hook in {0}.', settingsPath)
      : t('The hook is already registered in {0}.', settingsPath),
  );
  if (claudeVersion && withheldEvents.length > 0) warn(describeWithheld(claudeVersion, withheldEvents));
  if (hook.status.state === 'broken' && hook.status.cause) warn(hook.status.cause);
}

import { t } from '@vscode/l10n';
import { window } from 'vscode';
import { describeCaveats, describeOmaConflict, describeOutcome } from '../../host/registration/describe';
import type { FeatureChange } from '../../host/registration/feature-list';
import { register } from '../../host/registration/register';
import { inform, warn } from '../widgets';
import type { HookState } from './hook-state';
import { asButton, mendCommand } from './presentation';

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

export async function registerHook(
  hook: HookState,
  { offersSwitchOver = true, ...features }: FeatureChange & { offersSwitchOver?: boolean } = {},
): Promise<void> {
  const { checks } = await hook.reread();
  const canSwitchOver = checks.some(({ action }) => action?.kind === 'register' && action.replaceOma);
  const replaceOma = offersSwitchOver && canSwitchOver && (await wantsSwitchOver());
  if (replaceOma === undefined) return;

  const result = await hook.change(() => register({ ...hook.source, ...features, replaceOma }));
  inform(describeOutcome(result).join(' '));
  for (const caveat of describeCaveats(result)) warn(caveat);
  const remaining = hook.diagnosis?.checks.find(({ state }) => state === 'broken');
  if (remaining) warn(remaining.message, asButton(mendCommand(remaining)));
}

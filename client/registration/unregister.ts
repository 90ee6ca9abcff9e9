import { t } from '@vscode/l10n';
import { unregister } from '../../host/registration/unregister';
import { inform } from '../widgets';
import type { HookState } from './hook-state';

export async function unregisterHook(hook: HookState): Promise<void> {
  const { changed, settingsPath, restoredOma } = await hook.change(unregister);
  if (!changed) return inform(t('The hook is not registered in {0}.', settingsPath));
  const removed = t('Removed the hook from {0}.', settingsPath);
  inform(restoredOma ? `${removed} ${t("OMA's own prompt hook is back.")}` : removed);
}

import { t } from '@vscode/l10n';
import { printable } from '../../core/text/display';
import { unregister } from '../../host/registration/unregister';
import { print } from '../output';

export async function unregisterHook(): Promise<void> {
  const { changed, settingsPath, backupPath, restoredOma, keptConfig } = await unregister();
  if (!changed) return print(t('The hook is not registered in {0}.', printable(settingsPath)));
  print(t('Removed the hook from {0}.', printable(settingsPath)));
  if (restoredOma) print(t("OMA's own prompt hook is back."));
  if (backupPath) print(t('The previous settings are in {0}.', printable(backupPath)));
  if (keptConfig) print(t('Your config is kept in {0}.', printable(keptConfig)));
}

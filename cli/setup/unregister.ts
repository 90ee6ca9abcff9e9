import { t } from '@vscode/l10n';
import { printable } from '../../core/text/display';
import { describeRemoval } from '../../host/registration/describe';
import { unregister } from '../../host/registration/unregister';
import { print } from '../output';

export async function unregisterHook(): Promise<void> {
  const result = await unregister();
  const { changed, backupPath, keptConfig } = result;
  print(...describeRemoval(result));
  if (backupPath) print(t('The previous settings are in {0}.', printable(backupPath)));
  if (changed && keptConfig) print(t('Your config is kept in {0}.', printable(keptConfig)));
}

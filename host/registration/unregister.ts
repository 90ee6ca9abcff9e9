import { realpathSync, rmSync } from 'node:fs';
import { FOLDER } from '../../core/registration/files';
import { configFolder, isLink, statOf } from '../locations';
import { withLock } from '../lock';
import { readText } from '../read-text';
import { userConfigPath } from '../user-config';
import { assertWritable } from '../write-text';
import { removeOwnFiles } from './copy';
import { removeConfigIfOnlyFeatures } from './feature-list';
import { backupPath, ownPath, settingsPath } from './paths';
import { ourPlugins } from './plugin';
import { digestOf, readRecord, removeRecord, type RegistrationRecord } from './record';
import { readSettings, retryingOnChange, textWithoutUs, writeSettings } from './settings-file';

export interface UnregisterResult {
  readonly changed: boolean;
  /** Kept where the settings could not simply be put back, as they had changed since. */
  readonly backupPath?: string;
  readonly restoredOma: boolean;
  /** The user config, if the user wrote in it. */
  readonly keptConfig?: string;
  /** The hook goes on running, as Claude Code's plugin. */
  readonly pluginRemains?: boolean;
  /** Another machine may have used the very entries that are gone. */
  readonly mayBeShared?: boolean;
}

const mentionsUs = (): boolean => readText(settingsPath())?.includes(`/${FOLDER}/`) ?? false;

/** Returns whether the file changed. */
function restoreSettings(record: RegistrationRecord | undefined): boolean {
  if (!mentionsUs() && !record?.replaced.length) return false;
  const settings = readSettings();
  const after = textWithoutUs(settings, record);
  if (after === settings.text) return false;
  assertWritable(settingsPath());
  // A link that led nowhere before stays, and leads nowhere again.
  if (after === undefined) rmSync(realpathSync(settingsPath()));
  else writeSettings(settings, after);
  if (record?.written === digestOf([settings.text ?? ''])) rmSync(backupPath(), { force: true });
  return true;
}

/** Takes our entries and the copy away. Throws a `UserError` with the cause. */
export async function unregister(): Promise<UnregisterResult> {
  if (!statOf(configFolder())) return { changed: false, restoredOma: false };
  return withLock(ownPath(), () => {
    const record = readRecord();
    const edited = retryingOnChange(() => restoreSettings(record));
    const pluginRemains = ourPlugins().length > 0;
    // The plugin follows the same choice of features.
    if (record?.createdConfig && !pluginRemains) removeConfigIfOnlyFeatures();
    removeRecord();
    removeOwnFiles();
    return {
      changed: edited || record !== undefined,
      backupPath: edited && statOf(backupPath()) ? backupPath() : undefined,
      restoredOma: edited && Boolean(record?.replaced.length),
      pluginRemains,
      mayBeShared: edited && isLink(settingsPath()) && !mentionsUs(),
      keptConfig: statOf(userConfigPath()) && userConfigPath(),
    };
  });
}

import { realpathSync, rmSync } from 'node:fs';
import { mentionsLauncher } from '../../core/registration/launcher';
import { configFolder, statOf } from '../locations';
import { readText } from '../read-text';
import { userConfigPath } from '../user-config';
import { assertWritable } from '../write-text';
import { removeOwnFiles } from './copy';
import { removeConfigIfOnlyFeatures } from './feature-list';
import { whileLocked } from './lock';
import { backupPath, settingsPath } from './paths';
import { digestOf, readRecord, type RegistrationRecord } from './record';
import { readSettings, retryingOnChange, textWithoutUs, writeSettings } from './settings-file';

interface UnregisterResult {
  readonly changed: boolean;
  readonly settingsPath: string;
  /** Kept where the settings could not simply be put back, as they had changed since. */
  readonly backupPath?: string;
  readonly restoredOma: boolean;
  /** The user config, if the user wrote in it. */
  readonly keptConfig?: string;
}

/** Returns whether the file changed. */
function restoreSettings(record: RegistrationRecord | undefined): boolean {
  if (!mentionsLauncher(readText(settingsPath()) ?? '') && !record?.replaced.length) return false;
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
  if (!statOf(configFolder())) return { changed: false, settingsPath: settingsPath(), restoredOma: false };
  return whileLocked(() => {
    const record = readRecord();
    const edited = retryingOnChange(() => restoreSettings(record));
    if (record?.createdConfig) removeConfigIfOnlyFeatures();
    removeOwnFiles();
    return {
      changed: edited || record !== undefined,
      settingsPath: settingsPath(),
      backupPath: edited && statOf(backupPath()) ? backupPath() : undefined,
      restoredOma: edited && Boolean(record?.replaced.length),
      keptConfig: statOf(userConfigPath()) && userConfigPath(),
    };
  });
}

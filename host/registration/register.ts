import { commandOf, type HookEntry } from '../../core/claude-settings/entries';
import type { FeatureId } from '../../core/config/features';
import { parseSettings, withEntries, withoutHooks } from '../../core/registration/edit-settings';
import { eventsNeeded, wantedGroups } from '../../core/registration/groups';
import type { Runtimes } from '../../core/registration/launcher';
import { detach } from '../../core/registration/oma-hook';
import { assertWritable } from '../write-text';
import { frontFiles, installCopy, removeCopiesExcept } from './copy';
import { planFeatures, type FeatureChange } from './feature-list';
import { claudeVersion as findClaudeVersion } from './claude-version';
import { chooseRuntimes } from './runtimes';
import { whileLocked } from './lock';
import { backupPath, forShell, ownPath, settingsPath } from './paths';
import { writePrivate } from './private-file';
import { digestOf, readRecord, writeRecord } from './record';
import {
  assertRoom,
  omaHooksIn,
  readSettings,
  retryingOnChange,
  textWithoutUs,
  unknownChoice,
  writeSettings,
} from './settings-file';

export interface Source {
  /** The folder with hook.js and cli.js. */
  readonly bundles: string;
  /** This process runs on an editor's runtime, and not on the user's Node.js. */
  readonly fromEditor?: boolean;
}

interface RegisterOptions extends Source, FeatureChange {
  /** Switches OMA's own prompt hook off until `unregister`. */
  readonly replaceOma?: boolean;
  /** In place of the version that is found. */
  readonly claudeVersion?: string;
}

interface RegisterResult {
  readonly changed: boolean;
  readonly settingsPath: string;
  /** Where the settings from before this change are. */
  readonly backupPath?: string;
  readonly features: readonly FeatureId[];
  readonly claudeVersion?: string;
  /** Left out, because `claudeVersion` is too old for them. */
  readonly withheldEvents: readonly string[];
  readonly oma: 'absent' | 'replaced' | 'conflict';
}

/** All that can be refused is refused before the first write, and the settings change only once the hook is there. */
function registerOnce(options: RegisterOptions, runtimes: Runtimes, claudeVersion?: string): RegisterResult {
  const settings = readSettings();
  const choice = unknownChoice(settings, claudeVersion);
  if (choice?.certain) throw choice.error;
  const previous = readRecord();
  const { features, createsFile, save } = planFeatures(options);
  const wanted = wantedGroups(features, forShell(ownPath()), claudeVersion);
  assertRoom(settings, wanted);

  const omaHooks = features.includes('triggers') ? omaHooksIn(settings.document.value) : [];
  const replaced = options.replaceOma ? omaHooks : [];
  const isReplaced = (entry: HookEntry): boolean =>
    replaced.some((hook) => hook.event === entry.event && commandOf(hook) === commandOf(entry));
  const original = textWithoutUs(settings, previous);
  const { text } = withEntries(
    withoutHooks(settings.document, isReplaced),
    wanted,
    parseSettings(original).value,
  );
  const editsSettings = text !== settings.text;
  const backsUp = editsSettings && settings.text !== undefined;
  if (backsUp) assertWritable(settingsPath());

  const record = {
    ...installCopy(options.bundles, previous),
    runtimes,
    claudeVersion,
    written: digestOf([text]),
    replaced: [...(previous?.replaced ?? []), ...replaced.map(detach)],
    createdConfig: createsFile || Boolean(previous?.createdConfig),
    original,
  };
  writeRecord(record);
  const switched = frontFiles(record).filter(([path, content]) => writePrivate(path, content));
  // A hook that is running may still load a part of the previous copy.
  if (previous?.digest !== record.digest) removeCopiesExcept(previous ? [record, previous] : [record]);
  if (editsSettings) writeSettings(settings, text);
  save?.();

  return {
    changed: editsSettings || switched.length > 0 || save !== undefined,
    settingsPath: settingsPath(),
    backupPath: backsUp ? backupPath() : undefined,
    features,
    claudeVersion,
    withheldEvents: [...eventsNeeded(features).keys()].filter((event) => !wanted.has(event)),
    oma: omaHooks.length === 0 ? 'absent' : options.replaceOma ? 'replaced' : 'conflict',
  };
}

/** Copies the hook and makes the settings match the enabled features. Throws a `UserError` with the cause. */
export async function register(options: RegisterOptions): Promise<RegisterResult> {
  const [runtimes, claudeVersion] = await Promise.all([
    chooseRuntimes(options.fromEditor ?? false, readRecord()?.runtimes),
    options.claudeVersion ?? findClaudeVersion(),
  ]);
  return whileLocked(() => retryingOnChange(() => registerOnce(options, runtimes, claudeVersion)));
}

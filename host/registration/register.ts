import type { FeatureId } from '../../core/config/features';
import { withLock } from '../lock';
import { claudeRejection } from './claude-doctor';
import { claudeVersion as findClaudeVersion } from './claude-version';
import { frontFiles, installCopy, isWhole, removeCopiesExcept, runnableBinary } from './copy';
import { planFeatures, type FeatureChange } from './feature-list';
import { backupPath, ownPath, settingsPath } from './paths';
import { planSettings, type SettingsPlan } from './plan-settings';
import { writePrivate } from './private-file';
import { FORMAT, readRecord, writeRecord, type RegistrationRecord } from './record';
import { chooseRuntimes, directStart } from './runtimes';
import { runSample } from './sample-run';
import { readSettings, retryingOnChange } from './settings-file';

export interface Source {
  /** The folder with hook.js and cli.js. */
  readonly bundles: string;
  /** This process runs on an editor's runtime, and not on the user's Node.js. */
  readonly fromEditor?: boolean;
  /** The one that this program speaks, such as `ko`. */
  readonly language?: string;
}

interface RegisterOptions extends Source, FeatureChange {
  /** Switches OMA's own prompt hook off until `unregister`. */
  readonly replaceOma?: boolean;
  /** In place of the version that is found. */
  readonly claudeVersion?: string;
}

export interface RegisterResult extends Pick<SettingsPlan, 'withheldEvents' | 'oma'> {
  readonly outcome: 'registered' | 'updated' | 'repaired' | 'unchanged';
  /** Where the settings from before this change are. */
  readonly backupPath?: string;
  readonly features: readonly FeatureId[];
  /** The user config was gone, and only its features could be brought back. */
  readonly restoredFeatures: boolean;
  readonly claudeVersion?: string;
}

type Program = Pick<
  RegistrationRecord,
  'version' | 'digest' | 'native' | 'runtimes' | 'direct' | 'claudeVersion'
>;

/** The hook speaks a language other than English if the editor or the CLI does. */
function languagesAfter(
  { fromEditor, language }: Source,
  previous?: RegistrationRecord,
): Pick<RegistrationRecord, 'languages' | 'language'> {
  const languages = { ...previous?.languages, [fromEditor ? 'editor' : 'cli']: language };
  return { languages, language: [languages.editor, languages.cli].find((each) => each && each !== 'en') };
}

/** Writes the record first, so that an interrupted run can be undone, and the settings only once the hook is in place. */
function switchTo(
  program: Program,
  options: RegisterOptions,
  previous: RegistrationRecord | undefined,
  wasIntact: boolean,
): RegisterResult {
  const choice = planFeatures(options, previous?.features);
  const settings = planSettings({ ...program, ...choice }, previous, options.replaceOma ?? false);
  const record = {
    format: FORMAT,
    ...program,
    features: choice.features,
    ...languagesAfter(options, previous),
    createdConfig: choice.createsFile || Boolean(previous?.createdConfig),
    ...settings.undo,
  };
  // OMA's hook stays on record until it is back in the settings.
  writeRecord(previous && settings.oma === 'restored' ? { ...record, replaced: previous.replaced } : record);
  const switched = frontFiles(record).filter((file) => writePrivate(...file));
  // A hook that is running may still load a file of the previous copy.
  if (previous?.digest !== record.digest) removeCopiesExcept(previous ? [record, previous] : [record]);
  settings.save?.();
  choice.save?.();
  if (settings.oma === 'restored') writeRecord(record);

  function outcome(): RegisterResult['outcome'] {
    if (!settings.hadEntries) return 'registered';
    if (!previous || !wasIntact) return 'repaired';
    const basis = ({ digest, features, claudeVersion, runtimes, replaced }: RegistrationRecord): string =>
      JSON.stringify([digest, features, claudeVersion, runtimes.editor, replaced.length]);
    if (!settings.save && !choice.save && switched.length === 0) return 'unchanged';
    return basis(previous) === basis(record) ? 'repaired' : 'updated';
  }
  return {
    outcome: outcome(),
    backupPath: settings.save && settings.hadFile ? backupPath() : undefined,
    features: choice.features,
    restoredFeatures: choice.restored,
    claudeVersion: program.claudeVersion,
    withheldEvents: settings.withheldEvents,
    oma: settings.oma,
  };
}

/** Copies the hook and makes the settings match the enabled features. Throws a `UserError` with the cause. */
export async function register(options: RegisterOptions): Promise<RegisterResult> {
  const { document } = readSettings();
  const [runtimes, claudeVersion, rejection] = await Promise.all([
    chooseRuntimes(options.fromEditor ?? false, readRecord()?.runtimes),
    options.claudeVersion ?? findClaudeVersion(),
    claudeRejection(settingsPath(), document),
  ]);
  if (rejection) throw rejection;
  return withLock(ownPath(), async () => {
    const previous = readRecord();
    // What can be refused is refused before the first write.
    const choice = planFeatures(options, previous?.features);
    planSettings(
      { ...choice, claudeVersion, direct: previous?.direct },
      previous,
      options.replaceOma ?? false,
    );

    const wasIntact = previous !== undefined && isWhole(previous);
    const build = installCopy(options.bundles, previous);
    const binary = runnableBinary(build);
    const native =
      binary !== undefined && (await runSample({ command: binary, args: [] }, { bare: true })).answered;
    const direct = directStart(native, runtimes, claudeVersion);
    const program = { ...build, native, runtimes, direct, claudeVersion };
    return retryingOnChange(() => switchTo(program, options, previous, wasIntact));
  });
}

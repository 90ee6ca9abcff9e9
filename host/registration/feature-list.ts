/** The `features` of the user config. The rest of that file is the user's, and may hold webhook secrets. */
import { t } from '@vscode/l10n';
import { rmSync } from 'node:fs';
import { isRecord, stringsOf } from '../../core/collections';
import { DEFAULT_FEATURES, FEATURE_IDS, type FeatureId } from '../../core/config/features';
import { featureMeantBy } from '../../core/config/user-config';
import { valueAt } from '../../core/document/document';
import { parseJson } from '../../core/document/json';
import { setValue } from '../../core/edit/edit';
import { applyEdits } from '../../core/edit/text-edit';
import { FileError, UserError } from '../../core/errors';
import { statOf } from '../locations';
import { withLock } from '../lock';
import { readText } from '../read-text';
import { loadUserConfig, userConfigPath } from '../user-config';
import { assertWritable, replaceText } from '../write-text';
import { ownPath } from './paths';
import { readOwn } from './private-file';

export interface FeatureChange {
  readonly enable?: readonly FeatureId[];
  /** `enable` wins, so that all can be turned off but some. */
  readonly disable?: readonly FeatureId[];
}

interface FeaturePlan {
  readonly features: readonly FeatureId[];
  /** Those that were on, or are named to be off, and that will not be on. */
  readonly dropped: readonly FeatureId[];
  /** The config was gone, so the features are those of the last registration. */
  readonly restored: boolean;
  readonly createsFile: boolean;
  /** Absent where the config already says so. */
  readonly save?: () => void;
}

/** The features that the last registration had on, where the config that said so has been deleted since. */
export function lostFeatures(registered: readonly FeatureId[] = []): readonly FeatureId[] | undefined {
  const differs = registered.length > 0 && registered.join() !== DEFAULT_FEATURES.join();
  return differs && !statOf(userConfigPath()) ? registered : undefined;
}

export function planFeatures(
  { enable = [], disable = [] }: FeatureChange,
  registered: readonly FeatureId[] = [],
): FeaturePlan {
  const path = userConfigPath();
  const before = readText(path);
  const current = loadUserConfig().features;
  const lost = lostFeatures(registered);
  const features = FEATURE_IDS.filter(
    (id) => enable.includes(id) || ((lost ?? current).includes(id) && !disable.includes(id)),
  );
  const dropped = [...registered, ...current, ...disable].filter((id) => !features.includes(id));
  const plan = { features, dropped, restored: lost !== undefined };
  if (features.length === 0)
    throw new UserError(t('No feature would be left on. Unregister the hook instead.'));
  if (FEATURE_IDS.every((id) => features.includes(id) === current.includes(id)))
    return { ...plan, createsFile: false };

  const document = parseJson(before ?? '{}\n');
  // They may be a newer version's.
  const unknown = stringsOf(valueAt(document.value, ['features'])).filter((name) => !featureMeantBy(name));
  const edits = setValue(document, ['features'], [...features, ...unknown]);
  if (!edits) throw new FileError(path, t('This must be an object in braces.'));
  if (before !== undefined) assertWritable(path);
  const save = (): void => {
    replaceText(path, before, applyEdits(document.text, edits), 0o600);
  };
  return { ...plan, createsFile: before === undefined, save };
}

/** For a hook that `register` did not set up. Returns the features that are on. */
export function saveFeatures(change: FeatureChange): Promise<readonly FeatureId[]> {
  return withLock(ownPath(), () => {
    const { features, save } = planFeatures(change);
    save?.();
    return features;
  });
}

export function removeConfigIfOnlyFeatures(): void {
  const { value, error, extensions } = parseJson(readOwn(userConfigPath()) ?? '');
  const isBare = isRecord(value) && Object.keys(value).join() === 'features' && extensions.length === 0;
  if (!error && isBare) rmSync(userConfigPath());
}

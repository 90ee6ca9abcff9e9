/** The `features` of the user config. The rest of that file is the user's, and may hold webhook secrets. */
import { t } from '@vscode/l10n';
import { rmSync } from 'node:fs';
import { isRecord, stringsOf } from '../../core/collections';
import { FEATURE_IDS, type FeatureId } from '../../core/config/features';
import { featureMeantBy } from '../../core/config/user-config';
import { valueAt } from '../../core/document/document';
import { parseJson } from '../../core/document/json';
import { setValue } from '../../core/edit/edit';
import { applyEdits } from '../../core/edit/text-edit';
import { FileError, UserError } from '../../core/errors';
import { readText } from '../read-text';
import { loadUserConfig, userConfigPath } from '../user-config';
import { assertWritable, replaceText } from '../write-text';
import { readOwn } from './private-file';

export interface FeatureChange {
  readonly enable?: readonly FeatureId[];
  /** `enable` wins, so that all can be turned off but some. */
  readonly disable?: readonly FeatureId[];
}

interface FeaturePlan {
  readonly features: readonly FeatureId[];
  readonly createsFile: boolean;
  /** Absent where the config already says so. */
  readonly save?: () => void;
}

export function planFeatures({ enable = [], disable = [] }: FeatureChange): FeaturePlan {
  const path = userConfigPath();
  const before = readText(path);
  const current = loadUserConfig().features;
  const features = FEATURE_IDS.filter(
    (id) => enable.includes(id) || (current.includes(id) && !disable.includes(id)),
  );
  if (features.length === 0)
    throw new UserError(t('No feature would be left on. Unregister the hook instead.'));
  if (FEATURE_IDS.every((id) => features.includes(id) === current.includes(id)))
    return { features, createsFile: false };

  const document = parseJson(before ?? '{}\n');
  // They may be a newer version's.
  const unknown = stringsOf(valueAt(document.value, ['features'])).filter((name) => !featureMeantBy(name));
  const edits = setValue(document, ['features'], [...features, ...unknown]);
  if (!edits) throw new FileError(path, t('This must be an object in braces.'));
  if (before !== undefined) assertWritable(path);
  const save = (): void => {
    replaceText(path, before, applyEdits(document.text, edits), 0o600);
  };
  return { features, createsFile: before === undefined, save };
}

export function removeConfigIfOnlyFeatures(): void {
  const { value, error, extensions } = parseJson(readOwn(userConfigPath()) ?? '');
  const isBare = isRecord(value) && Object.keys(value).join() === 'features' && extensions.length === 0;
  if (!error && isBare) rmSync(userConfigPath());
}

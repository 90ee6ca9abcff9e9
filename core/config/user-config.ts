/** The one reader of the user config. The hook, the CLI, the server and `doctor` all go by it. */
import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import type { ValuePath } from '../document/document';
import { quote } from '../text/display';
import { didYouMean } from '../text/suggest';
import { DEFAULT_FEATURES, FEATURE_IDS, isFeatureId, type FeatureId } from './features';
import { FEATURE_OF_OPTION, optionProblems } from './lifecycle-options';

/** From Claude Code's config folder. */
export const USER_CONFIG = 'oma-triggers/config.json';

export const USER_CONFIG_KEYS = [
  '$schema',
  'features',
  'defaults',
  'language',
  ...Object.keys(FEATURE_OF_OPTION),
];
const LANGUAGES = ['en', 'ko'];

/** It never quotes a value that could be a secret. */
export interface ConfigProblem {
  readonly path: ValuePath;
  readonly message: string;
  /**
   * With `unusable` there is no telling which features are on. A `slip` would pass unnoticed, so the hook points it out.
   * Any other problem is harmless, or reported by the feature that meets it.
   */
  readonly weight?: 'unusable' | 'slip';
}

/** What only the user may decide, never a cloned repository. */
export interface UserConfig {
  readonly features: readonly FeatureId[];
  /** Whether the built-in triggers apply. */
  readonly defaults: boolean;
  /** The file as it was written, for the features that have options. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly problems: readonly ConfigProblem[];
}

/** A misspelt name counts as the feature that it must mean, so that a slip switches nothing off. */
export function featureMeantBy(name: string): FeatureId | undefined {
  return isFeatureId(name) ? name : (didYouMean(name, FEATURE_IDS) as FeatureId | undefined);
}

function readFeatures(value: unknown, problems: ConfigProblem[]): readonly FeatureId[] {
  if (value === undefined || value === null) return DEFAULT_FEATURES;
  const names: unknown = typeof value === 'string' ? value.trim().split(/[\s,]+/) : value;
  if (!Array.isArray(names) || !names.every((name) => typeof name === 'string')) {
    const message = t('"features" must be a list of names, such as ["triggers", "guards"].');
    problems.push({ path: ['features'], message, weight: 'unusable' });
    return DEFAULT_FEATURES;
  }
  return names.flatMap((name, index) => {
    const meant = featureMeantBy(name);
    if (meant === name) return meant;
    const message = meant
      ? t('The feature {0} is unknown, and is read as {1}. Correct it.', quote(name), quote(meant))
      : t('The feature {0} is unknown, and is ignored. Remove it.', quote(name));
    problems.push({ path: ['features', index], message, weight: 'slip' });
    return meant ?? [];
  });
}

export function unknownKeyProblem(path: ValuePath, knownKeys: readonly string[]): ConfigProblem {
  const key = String(path.at(-1));
  const meant = didYouMean(key, knownKeys);
  // A key that is like none of ours may be a secret in the wrong place.
  if (!meant) return { path, message: t('This key is unknown, and is ignored. Remove it.') };
  return {
    path,
    message: t('The key {0} is unknown. Did you mean {1}?', quote(key), quote(meant)),
    weight: 'slip',
  };
}

export function readUserConfig(value: unknown): UserConfig {
  const options = isRecord(value) ? value : {};
  const { features, defaults = true, language = 'en' } = options;
  const problems: ConfigProblem[] = [];
  if (!isRecord(value))
    problems.push({ path: [], message: t('The file must hold an object.'), weight: 'unusable' });
  if (typeof defaults !== 'boolean')
    problems.push({
      path: ['defaults'],
      message: t('"{0}" must be true or false.', 'defaults'),
      weight: 'slip',
    });
  if (!LANGUAGES.includes(language as string))
    problems.push({ path: ['language'], message: t('This must be one of: {0}.', LANGUAGES.join(', ')) });
  for (const key of Object.keys(options))
    if (!USER_CONFIG_KEYS.includes(key)) problems.push(unknownKeyProblem([key], USER_CONFIG_KEYS));
  problems.push(...optionProblems(options));
  return {
    features: readFeatures(features, problems),
    defaults: defaults !== false && defaults !== 'false',
    options,
    problems,
  };
}

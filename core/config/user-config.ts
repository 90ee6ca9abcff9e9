import { isRecord, stringsOf } from '../collections';
import { DEFAULT_FEATURES, isFeatureId, type FeatureId } from './features';

/** From Claude Code's config folder. */
export const USER_CONFIG = 'oma-triggers/config.json';

/** What only the user may decide, never a cloned repository. */
export interface UserConfig {
  readonly features: readonly FeatureId[];
  /** Whether the built-in triggers apply. */
  readonly defaults: boolean;
  /** The file as it was written, for the features that have options. */
  readonly options: Readonly<Record<string, unknown>>;
}

export function readUserConfig(value: unknown): UserConfig {
  const options = isRecord(value) ? value : {};
  const { features, defaults } = options;
  return {
    features: features ? stringsOf([features].flat()).filter(isFeatureId) : DEFAULT_FEATURES,
    defaults: defaults !== false,
    options,
  };
}

import { isRecord, stringsOf } from '../collections';
import { DEFAULT_FEATURES, isFeatureId, type FeatureId } from './features';

/** From Claude Code's config folder. */
export const USER_CONFIG = 'oma-triggers/config.json';

/** What only the user may decide, never a cloned repository. */
export interface UserConfig {
  readonly features: readonly FeatureId[];
  /** Whether the built-in triggers apply. */
  readonly defaults: boolean;
}

export function readUserConfig(value: unknown): UserConfig {
  const { features, defaults } = isRecord(value) ? value : {};
  return {
    features: Array.isArray(features) ? stringsOf(features).filter(isFeatureId) : DEFAULT_FEATURES,
    defaults: defaults !== false,
  };
}

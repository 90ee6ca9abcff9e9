import { platform } from '#platform';
import { readUserConfig, USER_CONFIG, type UserConfig } from '../core/config/user-config';
import { jsonValue } from '../core/document/json-value';
import { configFolder } from './locations';
import { readText } from './read-text';

export function userConfigPath(): string {
  return platform.path.join(configFolder(), USER_CONFIG);
}

export function loadUserConfig(): UserConfig {
  const path = userConfigPath();
  return readUserConfig(jsonValue(path, readText(path) ?? '{}'));
}

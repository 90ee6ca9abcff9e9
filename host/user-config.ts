import { join } from 'node:path';
import { readUserConfig, USER_CONFIG, type UserConfig } from '../core/config/user-config';
import { parseJson } from '../core/document/json';
import { FileError } from '../core/errors';
import { lineColumns } from '../core/text/lines';
import { configFolder } from './locations';
import { readText } from './read-text';

export function userConfigPath(): string {
  return join(configFolder(), USER_CONFIG);
}

export function loadUserConfig(): UserConfig {
  const path = userConfigPath();
  const { text, value, error } = parseJson(readText(path) ?? '{}');
  if (error) throw new FileError(`${path}:${lineColumns(text)(error.span.start).line}`, error.message);
  return readUserConfig(value);
}

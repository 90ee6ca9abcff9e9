import type { ConfigFile } from '../core/config/lifecycle-options';
import { USER_CONFIG } from '../core/config/user-config';
import { PROJECT_CONFIG } from '../core/project/file-kind';
import type { HookContext } from './feature';
import { readProjectJson } from './read-json';

export function userConfigFile({ userOptions }: HookContext): ConfigFile {
  return { file: USER_CONFIG, value: userOptions };
}

export function projectConfigFile(context: HookContext): ConfigFile {
  return { file: PROJECT_CONFIG, value: readProjectJson(context, PROJECT_CONFIG) };
}

export function bothConfigFiles(context: HookContext): [ConfigFile, ConfigFile] {
  return [userConfigFile(context), projectConfigFile(context)];
}

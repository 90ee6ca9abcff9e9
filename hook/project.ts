/** The project's files, as features read them. */
import { configValue } from '../core/config/guard-keys';
import type { ConfigFile } from '../core/config/lifecycle-options';
import { USER_CONFIG } from '../core/config/user-config';
import { jsonValue } from '../core/document/json-value';
import { PROJECT_CONFIG } from '../core/project/file-kind';
import { pathInProject, readProjectFile } from '../host/project-files';
import type { EventOf } from './event';
import type { HookContext } from './feature';

/** A worktree lacks the files that git ignores, such as the personal table. Those come from where the session began. */
export function readFile({ roots }: HookContext, path: string): string | undefined {
  return roots.reduce<string | undefined>((text, root) => text ?? readProjectFile(root, path), undefined);
}

export function readJsonFile(context: HookContext, path: string): unknown {
  return jsonValue(path, readFile(context, path));
}

export function userConfigFile({ userConfig }: HookContext): ConfigFile {
  return { file: USER_CONFIG, value: userConfig.options };
}

/** One for each root, so that entering a worktree drops no guard. */
export function projectConfigFiles({ roots }: HookContext): ConfigFile[] {
  return roots.map((root) => ({
    file: PROJECT_CONFIG,
    value: configValue(PROJECT_CONFIG, readProjectFile(root, PROJECT_CONFIG)),
  }));
}

export function allConfigFiles(context: HookContext): ConfigFile[] {
  return [userConfigFile(context), ...projectConfigFiles(context)];
}

/** The file that a tool has just changed, from the root, if it is one of the project's. */
export function editedFile({ call }: EventOf<'PostToolUse'>, { roots }: HookContext): string | undefined {
  return call.kind === 'file' && call.path ? pathInProject(roots[0], call.path) : undefined;
}

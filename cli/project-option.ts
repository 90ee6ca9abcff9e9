import { t } from '@vscode/l10n';
import { Option } from 'commander';
import { resolve } from 'node:path';
import { FileError } from '../core/errors';
import { findRoot, statOf } from '../host/locations';

export interface ProjectOptions {
  readonly project?: string;
}

export function projectOption(): Option {
  return new Option('-C, --project <folder>', t('a folder of the project (default: the current one)'));
}

export function startFolderFrom({ project }: ProjectOptions): string {
  if (project !== undefined && !statOf(project)?.isDirectory())
    throw new FileError(project, t('There is no such folder.'));
  return resolve(project ?? (process.env.CLAUDE_PROJECT_DIR || process.cwd()));
}

export function rootFrom(options: ProjectOptions): string {
  return findRoot(startFolderFrom(options));
}

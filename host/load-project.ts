import { t } from '@vscode/l10n';
import { join, relative, sep } from 'node:path';
import { FileError } from '../core/errors';
import { fileKindOf, type FileKind } from '../core/project/file-kind';
import { createProject, type Project, type SourceFile } from '../core/project/project';
import { discoverFiles } from './discover';
import { isLink } from './locations';
import { machineAt } from './machine';
import { linkFault, readProjectFile, writeProjectFile } from './project-files';
import { loadUserConfig } from './user-config';

export function projectPath(root: string, absolutePath: string): string {
  return relative(root, absolutePath).replaceAll(sep, '/');
}

/** `undefined` if the file is absent or not one of ours. */
export function loadFile(
  root: string,
  path: string,
  kind: FileKind | undefined = fileKindOf(path),
): SourceFile | undefined {
  if (!kind) return undefined;
  if (kind === 'unread-folder')
    return {
      path,
      kind,
      text: '',
      unreadable: linkFault(root, path.slice(0, -1)) ?? t('Permission is denied.'),
    };
  try {
    const text = readProjectFile(root, path);
    if (text !== undefined) return { path, kind, text };
    // To `compile`, a source that is gone means that its triggers are too.
    const isDangling = kind === 'plugin-source' && isLink(join(root, path));
    return isDangling
      ? { path, kind, text: '', unreadable: t('It links to a file that is not there.') }
      : undefined;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { path, kind, text: '', unreadable: error.reason };
  }
}

export function loadProject(root: string, paths: readonly string[] = discoverFiles(root).paths): Project {
  return createProject(
    paths.flatMap((path) => loadFile(root, path) ?? []),
    {
      defaults: loadUserConfig().defaults,
      machine: machineAt(root),
    },
  );
}

/** Writes the files that differ between two snapshots, and returns their paths. */
export function saveChanges(root: string, before: Project, after: Project): string[] {
  const changed = [...after.files.values()].filter(({ path, text }) => before.files.get(path)?.text !== text);
  for (const { path, text } of changed) {
    // A link and its target are one file.
    if (readProjectFile(root, path) !== text)
      writeProjectFile(root, path, before.files.get(path)?.text, text);
  }
  return changed.map(({ path }) => path);
}

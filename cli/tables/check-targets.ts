/** Turns the paths given to `check` into the projects that hold them. */
import { t } from '@vscode/l10n';
import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { addTo } from '../../core/collections';
import { FileError } from '../../core/errors';
import { fileKindOf, kindByContent } from '../../core/project/file-kind';
import { isIgnored } from '../../core/project/ignored';
import { documentOf, withFiles, type Project, type SourceFile } from '../../core/project/project';
import { discoverFiles } from '../../host/discover';
import { loadFile, loadProject, projectPath } from '../../host/load-project';
import { rootOf, statOf } from '../../host/locations';
import { isInside } from '../../host/read-text';
import { withHistory } from '../../host/review/history';

export interface Target {
  readonly root: string;
  /** The root of the project around it, if it was found as a nested one. Otherwise its own. */
  readonly foundFrom: string;
  /** The whole project: a finding in one file can have its cause in another. */
  readonly project: Project;
  readonly includes: (path: string) => boolean;
}

/** A file that is named outright is checked even if it is git-ignored or has an unusual name. */
function loadNamedFile(root: string, given: string): SourceFile {
  const path = projectPath(root, resolve(given));
  const usual = fileKindOf(path);
  const file = loadFile(root, path, usual ?? 'loose-table');
  if (!file) throw new FileError(given, t('There is no such file or folder.'));
  if (file.unreadable && !usual) throw new FileError(given, file.unreadable);
  const kind = usual ?? (path.endsWith('.json') ? kindByContent(documentOf(file).value) : undefined);
  if (!kind) throw new FileError(given, t('This is not a trigger table, a skill or a settings file.'));
  return { ...file, kind, named: true };
}

export function loadTargets(paths: readonly string[]): Target[] {
  const byRoot = new Map<string, string[]>();
  for (const given of paths) {
    const path = resolve(given);
    if (!lstatSync(path, { throwIfNoEntry: false }))
      throw new FileError(given, t('There is no such file or folder.'));
    addTo(byRoot, rootOf(path), given);
  }
  const targets: Target[] = [];
  const outermost = new Map<string, string>();
  // The loop also visits the nested projects that it adds.
  for (const [root, chosen] of byRoot) {
    const { paths: found, nestedRoots } = discoverFiles(root);
    const named = chosen
      .filter((path) => !statOf(resolve(path))?.isDirectory())
      .map((path) => loadNamedFile(root, path));
    const project = withHistory(root, withFiles(loadProject(root, found), named));
    const foundFrom = outermost.get(root) ?? root;
    for (const nested of nestedRoots) {
      const isChosen = chosen.some((path) => isInside(resolve(path), nested));
      if (!isChosen || isIgnored(project, `${projectPath(root, nested)}/`)) continue;
      addTo(byRoot, nested, nested);
      outermost.set(nested, foundFrom);
    }
    const prefixes = chosen.map((path) => projectPath(root, resolve(path)));
    const isChosen = (path: string): boolean =>
      prefixes.some((prefix) => prefix === '' || `${path}/`.startsWith(`${prefix}/`));
    targets.push({
      root,
      foundFrom,
      project,
      includes: (path) => isChosen(path) && !isIgnored(project, path),
    });
  }
  return targets;
}

/** Which symbolic links in a project are followed. A cloned repository can point them anywhere. */
import { t } from '@vscode/l10n';
import { fileKindOf } from './file-kind';

const OWN_FOLDER = '.omao/';

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1).toLowerCase();
const typeOf = (path: string): string | undefined =>
  /\.[^.]+$/.exec(nameOf(path))?.[0].replace('.yml', '.yaml');

export function isInGitFolder(path: string): boolean {
  return /(^|\/)\.git(\/|$)/i.test(path);
}

/** All but the notes, memory and state may be kept elsewhere in the project, under a name that says what they are. */
function isSameKind(path: string, target: string): boolean {
  const kind = fileKindOf(path);
  if (kind === 'table' && fileKindOf(target) === 'loose-table') return true;
  return (kind !== undefined || /\.(gitignore|bak)$/.test(path)) && nameOf(path) === nameOf(target);
}

/**
 * Why `path` is not followed to `target`, if it is not. Both are from the project root, with `/` separators, and
 * `target` is `undefined` for a place outside it.
 */
export function linkRefusal(path: string, target: string | undefined, isFolder = false): string | undefined {
  if (target === undefined) return t('It links to a place outside the project, so it is passed over.');
  if (isInGitFolder(target)) return t("It leads into git's own folder, so it is passed over.");
  if (target === path || isFolder) return undefined;
  // Being in the project is not enough: a working tree also holds secrets, such as `.env`.
  if (
    path.startsWith(OWN_FOLDER) &&
    !target.toLowerCase().startsWith(OWN_FOLDER) &&
    !isSameKind(path, target)
  )
    return t('It links to a place outside .omao/, so it is passed over.');
  return typeOf(path) === typeOf(target)
    ? undefined
    : t('It links to a file of another type, so it is passed over.');
}

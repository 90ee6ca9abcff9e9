/** The one way to a project's files, for all four programs. Paths are from the root, with `/` separators. */
import { platform } from '#platform';
import { FileError } from '../core/errors';
import { isInGitFolder, linkRefusal } from '../core/project/links';
import { configFolder, isLink, statOf } from './locations';
import { describeFileFailure, isInside, readText } from './read-text';
import { destinationOf, replaceText } from './write-text';

const { join, relative, resolve, sep } = platform.path;

function pathFrom(folder: string, path: string): string | undefined {
  return isInside(folder, path) ? relative(folder, path).replaceAll(sep, '/') : undefined;
}

/** Where a path leads once its links are followed. `undefined` outside the project. */
function targetOf(root: string, path: string): string | undefined {
  return pathFrom(destinationOf(root), destinationOf(resolve(root, path)));
}

/** When a home folder is the project, Claude Code's config is in it, and the user made the links there. */
function isUsersOwn(root: string, path: string): boolean {
  return isInside(root, configFolder()) && isInside(configFolder(), resolve(root, path));
}

/** Why the file or folder is neither read nor written, if it is not. It need not exist. */
export function linkFault(root: string, path: string): string | undefined {
  try {
    const refusal = linkRefusal(path, targetOf(root, path), statOf(join(root, path))?.isDirectory());
    return refusal && !isUsersOwn(root, path) ? refusal : undefined;
  } catch (error) {
    return describeFileFailure(error);
  }
}

/** The absolute path. Throws if it is not to be followed. */
export function checkedPath(root: string, path: string): string {
  const fault = linkFault(root, path);
  if (fault) throw new FileError(join(root, path), fault);
  return join(root, path);
}

/** For a file that the user names, which may be anywhere. One in the project may have come with a clone. */
export function refuseBadLink(root: string, given: string): void {
  const path = pathFrom(root, resolve(given));
  if (path) checkedPath(root, path);
}

/** `undefined` if there is no such file. Anything else that goes wrong is a `FileError`. */
export function readProjectFile(root: string, path: string): string | undefined {
  const place = join(root, path);
  // Most files that the hook asks for are absent, and need no closer look.
  return readText(statOf(place) || isLink(place) ? checkedPath(root, path) : place);
}

export const IGNORE_FILE = '.omao/.gitignore';
export const IGNORE_FILE_TEXT = 'triggers.local.json\nstate/\nsessions/\n*.bak\n';

/** Whichever command starts `.omao/`, personal triggers must stay out of git. */
export function needsIgnoreFile(root: string, newPath: string): boolean {
  const place = join(root, IGNORE_FILE);
  return newPath !== IGNORE_FILE && /^\.omao\/[^/]+$/.test(newPath) && !statOf(place) && !isLink(place);
}

/** As `replaceText`. */
export function writeProjectFile(
  root: string,
  path: string,
  before: string | undefined,
  after: string,
): void {
  const place = checkedPath(root, path);
  if (before === undefined && needsIgnoreFile(root, path))
    writeProjectFile(root, IGNORE_FILE, undefined, IGNORE_FILE_TEXT);
  replaceText(place, before, after);
}

/** The project's name for a path that may be absolute. `undefined` if it leads out of the project, or into `.git/`. */
export function pathInProject(root: string, path: string): string | undefined {
  try {
    const target = targetOf(root, path);
    if (target === undefined || isInGitFolder(target)) return undefined;
    return pathFrom(root, resolve(root, path)) ?? target;
  } catch {
    return undefined;
  }
}

import { platform } from '#platform';
import { statOf } from './locations';
import { readText } from './read-text';

const { basename, dirname, join, relative, resolve } = platform.path;

const WORKTREE_FOLDER = /[\\/]worktrees[\\/][^\\/]+$/;

function checkoutAround(folder: string): string | undefined {
  if (statOf(`${folder}/.git`)) return folder;
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}

/** In all worktrees but the first, `.git` is a file that names this folder. */
function gitFolderOf(checkout: string): string {
  const marker = join(checkout, '.git');
  const named = statOf(marker)?.isFile() ? /^gitdir: (.+)/.exec(readText(marker) ?? '')?.[1] : undefined;
  return platform.realPath(resolve(checkout, named ?? '.git'));
}

/** What the worktrees of one repository have in common. */
function repositoryOf(checkout: string): string {
  return gitFolderOf(checkout).replace(WORKTREE_FOLDER, '');
}

/** For a project in a linked worktree, its root in the repository's main checkout. */
export function rootInMainCheckout(root: string): string | undefined {
  const checkout = checkoutAround(root);
  if (!checkout || !statOf(join(checkout, '.git'))?.isFile()) return undefined;
  try {
    const gitFolder = gitFolderOf(checkout);
    const repository = gitFolder.replace(WORKTREE_FOLDER, '');
    if (repository === gitFolder || basename(repository) !== '.git') return undefined;
    // A `.git` file from an archive could name any repository, so that must name this worktree in turn.
    const listed = resolve(gitFolder, readText(join(gitFolder, 'gitdir'))?.trim() ?? '');
    const isListed = platform.realPath(dirname(listed)) === platform.realPath(checkout);
    return isListed ? join(dirname(repository), relative(checkout, root)) : undefined;
  } catch {
    return undefined;
  }
}

/** The project's root in the git worktree that holds `folder`, if that is another worktree of the same repository. */
export function rootInWorktree(root: string, folder: string): string | undefined {
  try {
    const [own, other] = [root, folder].map(checkoutAround).map((path) => path && platform.realPath(path));
    if (!own || !other || own === other || repositoryOf(own) !== repositoryOf(other)) return undefined;
    return join(other, relative(own, platform.realPath(root)));
  } catch {
    // A checkout that git could not use either is no worktree.
    return undefined;
  }
}

import { platform } from '#platform';
import { statOf } from './locations';
import { readText } from './read-text';

const { dirname, join, relative, resolve } = platform.path;

function checkoutAround(folder: string): string | undefined {
  if (statOf(`${folder}/.git`)) return platform.realPath(folder);
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}

/** What the worktrees of one repository have in common. In all but the first, `.git` is a file that names a folder. */
function repositoryOf(checkout: string): string {
  const marker = join(checkout, '.git');
  const named = statOf(marker)?.isFile() ? /^gitdir: (.+)/.exec(readText(marker) ?? '')?.[1] : undefined;
  return platform.realPath(resolve(checkout, named ?? '.git')).replace(/[\\/]worktrees[\\/][^\\/]+$/, '');
}

/** The project's root in the git worktree that holds `folder`, if that is another worktree of the same repository. */
export function rootInWorktree(root: string, folder: string): string | undefined {
  try {
    const [own, other] = [checkoutAround(root), checkoutAround(folder)];
    if (!own || !other || own === other || repositoryOf(own) !== repositoryOf(other)) return undefined;
    return join(other, relative(own, platform.realPath(root)));
  } catch {
    // A checkout that git could not use either is no worktree.
    return undefined;
  }
}

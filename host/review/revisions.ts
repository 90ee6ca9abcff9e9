/** From the names that people give to git's objects. */
import { t } from '@vscode/l10n';
import { UserError } from '../../core/errors';
import { quote } from '../../core/text/display';
import { askGit, git } from './git';

export interface Revision {
  readonly name: string;
  /** Absent for the `HEAD` of a repository that has no commit yet. */
  readonly id?: string;
}

/** Also throws git's own reason where the folder is in no repository. */
function notFound(root: string, problem: string): UserError {
  const isShallow = git(root, ['rev-parse', '--is-shallow-repository']).toString().trim() === 'true';
  const advice = isShallow
    ? t(
        'This is a shallow clone. Fetch the revision, or all history with "git fetch --unshallow"; in GitHub Actions, give actions/checkout "fetch-depth: 0".',
      )
    : t('Check the name, or run "git fetch".');
  return new UserError(`${problem} ${advice}`);
}

export function findRevision(root: string, name: string): Revision {
  const id = askGit(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`);
  // "^main" is accepted too, and comes back with its mark.
  if (id !== undefined && /^[\da-f]+$/.test(id)) return { name, id };
  const problem = notFound(root, t('Git has no revision {0}.', quote(name)));
  if (name === 'HEAD') return { name };
  throw problem;
}

/** Where the current branch left the revision, so that what it gained since is no part of the change. */
export function findForkPoint(root: string, name: string): Revision {
  const { id } = findRevision(root, name);
  return { name, id: id && (askGit(root, 'merge-base', id, 'HEAD') ?? id) };
}

/** As in `git diff`, the base may be `a..b`, or `a...b` to start from where `b` left `a`. */
export function findRange(root: string, base: string, head?: string): { base: Revision; head?: Revision } {
  const [, left, dots, right] = (head === undefined && /^(.*?)(\.{2,3})(.*)$/.exec(base)) || [];
  if (dots === undefined)
    return {
      base: findRevision(root, base),
      head: head === undefined ? undefined : findRevision(root, head),
    };

  const range = { base: findRevision(root, left || 'HEAD'), head: findRevision(root, right || 'HEAD') };
  if (dots === '..') return range;
  const id = askGit(root, 'merge-base', range.base.id ?? 'HEAD', range.head.id ?? 'HEAD');
  if (id !== undefined) return { ...range, base: { ...range.base, id } };
  throw notFound(
    root,
    t('{0} and {1} have no commit in common.', quote(range.base.name), quote(range.head.name)),
  );
}

/** Local and remote branches, the likeliest base of a review first. */
export function listBranches(root: string): string[] {
  const format = '--format=%(refname:short) %(symref:short)';
  const refs = git(root, ['for-each-ref', '--sort=-committerdate', format, 'refs/heads', 'refs/remotes'])
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(' ') as [name: string, target: string]);
  const names = new Set(refs.filter(([, target]) => !target).map(([name]) => name));
  const likely = [...refs.map(([, target]) => target), 'main', 'master', 'origin/main', 'origin/master'];
  return [...new Set([...likely.filter((name) => names.has(name)), ...names])];
}

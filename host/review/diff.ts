import { join } from 'node:path';
import { discover } from '../../core/project/discover';
import { PROJECT_CONFIG, PROJECT_TABLE } from '../../core/project/file-kind';
import { isIgnored } from '../../core/project/ignored';
import { below, listedTree } from '../../core/project/listed-tree';
import type { Project } from '../../core/project/project';
import { compareProjects, isSameProject, type Review } from '../../core/review/diff/review';
import { statOf } from '../locations';
import { listRevision, listWorkingTree, projectsOf, type Listing } from './git-project';
import { findForkPoint, findRange } from './revisions';

export interface ReviewRequest {
  /** A revision, or a range such as `main...HEAD`. */
  readonly base: string;
  /** Without one, the working tree. */
  readonly head?: string;
  /** Compare the working tree with the commit where its branch left the base. */
  readonly sinceFork?: boolean;
  /** The editor's snapshot, whose unsaved texts count as the working tree's. */
  readonly open?: Project;
}

/** The root, then each folder at any depth that is a project on either side. */
function projectFolders(sides: readonly Listing[]): string[] {
  const folders = new Set(['']);
  for (const folder of folders) {
    for (const listing of sides)
      for (const nested of discover(listedTree(below(listing, folder))).nestedRoots)
        folders.add(folder + nested);
  }
  return [...folders].sort();
}

/** A revision does not show what a submodule holds. */
function mayHold(listing: Listing, path: string): boolean {
  return [...path.matchAll(/\/|$/g)].some(({ index }) => listing.has(path.slice(0, index)));
}

export function reviewChanges(root: string, request: ReviewRequest): Review {
  const { base, head } = request.sinceFork
    ? { base: findForkPoint(root, request.base), head: undefined }
    : findRange(root, request.base, request.head);
  const [old, current] = [listRevision(root, base), head ? listRevision(root, head) : listWorkingTree(root)];
  const folders = projectFolders([old, current]);
  const [befores, afters] = [
    projectsOf(root, old, folders),
    projectsOf(root, current, folders, request.open),
  ];
  const [own, ...nested] = folders.flatMap((folder, index) => {
    const [before, after] = [befores[index]!, afters[index]!];
    if (folder !== '' && (isSameProject(before, after) || isIgnored(afters[0]!, folder))) return [];
    const comparison = compareProjects(before, after, (path) => mayHold(current, folder + path));
    return { ...comparison, folder: folder.slice(0, -1) };
  });
  const isOutsideGit = (path: string): boolean =>
    !afters[0]!.files.has(path) && statOf(join(root, path)) !== undefined;
  return {
    ...own!,
    base: base.name,
    head: head?.name,
    ignored: head ? [] : [PROJECT_TABLE, PROJECT_CONFIG].filter(isOutsideGit),
    nested,
  };
}

import { join } from 'node:path';
import { discover } from '../../core/project/discover';
import { listedTree } from '../../core/project/listed-tree';
import { PROJECT_CONFIG, PROJECT_TABLE } from '../../core/project/file-kind';
import type { Project } from '../../core/project/project';
import { compareProjects, type Review } from '../../core/review/diff/review';
import { statOf } from '../locations';
import { listRevision, listWorkingTree, projectOf, type Listing } from './git-project';
import { findRange } from './revisions';

export interface ReviewRequest {
  /** A revision, or a range such as `main...HEAD`. */
  readonly base: string;
  /** Without one, the working tree. */
  readonly head?: string;
  /** The editor's snapshot, whose unsaved texts count as the working tree's. */
  readonly open?: Project;
}

/** The projects below the root whose files differ between the two listings. */
function changedProjects(root: string, sides: readonly Listing[]): string[] {
  const textsIn = (folder: string, listing: Listing): string => {
    const inside = [...listing].filter(([path]) => path.startsWith(`${folder}/`));
    const below = new Map(inside.map(([path, entry]) => [path.slice(folder.length + 1), entry]));
    const { files } = projectOf(root, below, undefined, join(root, folder));
    return JSON.stringify([...files].map(([path, { text }]) => [path, text.replaceAll('\r', '')]));
  };
  const folders = new Set(
    sides.flatMap((listing) =>
      discover(listedTree(listing)).nestedRoots.map((folder) => folder.slice(0, -1)),
    ),
  );
  return [...folders].filter((folder) => new Set(sides.map((listing) => textsIn(folder, listing))).size > 1);
}

export function reviewChanges(root: string, request: ReviewRequest): Review {
  const { base, head } = findRange(root, request.base, request.head);
  const [old, current] = [listRevision(root, base), head ? listRevision(root, head) : listWorkingTree(root)];
  const after = projectOf(root, current, request.open);
  const isIgnored = (path: string): boolean =>
    !after.files.has(path) && statOf(join(root, path)) !== undefined;
  return {
    base: base.name,
    head: head?.name,
    ignored: head ? [] : [PROJECT_TABLE, PROJECT_CONFIG].filter(isIgnored),
    nested: changedProjects(root, [old, current]),
    ...compareProjects(projectOf(root, old), after),
  };
}

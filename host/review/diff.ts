import { join } from 'node:path';
import { PROJECT_CONFIG, PROJECT_TABLE } from '../../core/project/file-kind';
import type { Project } from '../../core/project/project';
import { compareProjects, type Review } from '../../core/review/diff/review';
import { statOf } from '../locations';
import { loadRevision, loadWorkingTree } from './git-project';
import { findRange } from './revisions';

export interface ReviewRequest {
  /** A revision, or a range such as `main...HEAD`. */
  readonly base: string;
  /** Without one, the working tree. */
  readonly head?: string;
  /** The editor's snapshot, whose unsaved texts count as the working tree's. */
  readonly open?: Project;
}

export function reviewChanges(root: string, request: ReviewRequest): Review {
  const { base, head } = findRange(root, request.base, request.head);
  const after = head ? loadRevision(root, head) : loadWorkingTree(root, request.open);
  const isIgnored = (path: string): boolean =>
    !after.files.has(path) && statOf(join(root, path)) !== undefined;
  return {
    base: base.name,
    head: head?.name,
    ignored: head ? [] : [PROJECT_TABLE, PROJECT_CONFIG].filter(isIgnored),
    ...compareProjects(loadRevision(root, base), after),
  };
}

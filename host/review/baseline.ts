/** A project as it was at a revision, to be compared with the one on disk. */
import { discover } from '../../core/project/discover';
import { below, listedTree } from '../../core/project/listed-tree';
import { createProject, type Machine, type Project } from '../../core/project/project';
import { projectPath } from '../load-project';
import { listRevision, listWorkingTree, projectsOf, type Listing } from './git-project';
import type { Revision } from './revisions';

/** The machine as it was at the revision: with the files that were deleted since, and the run bits of that time. */
function machineWith(machine: Machine, listing: Listing): Machine {
  const tree = listedTree(listing);
  function exists(absolutePath: string): boolean {
    const path = projectPath(machine.root, absolutePath);
    return machine.exists(absolutePath) || listing.has(path) || tree.entriesOf(`${path}/`)!.length > 0;
  }
  function lacksRunBit(absolutePath: string): boolean {
    const hadIt = listing.get(projectPath(machine.root, absolutePath))?.hasRunBit;
    return !hadIt && Boolean(machine.lacksRunBit?.(absolutePath));
  }
  return { ...machine, exists, lacksRunBit };
}

/**
 * For each project, which is at or below `root`. What git does not hold, such as personal triggers and the inside of
 * a submodule, has no past, so it is taken as it is now.
 */
export function baselinesOf(
  root: string,
  revision: Revision,
  projects: readonly { readonly root: string; readonly project: Project }[],
): Project[] {
  const folders = projects.map((one) => projectPath(root, one.root).replace(/.$/, '$&/'));
  const [old, current] = [listRevision(root, revision), listWorkingTree(root)];
  return projectsOf(root, old, folders).map(({ files }, index) => {
    const { project } = projects[index]!;
    const inGit = new Set(discover(listedTree(below(current, folders[index]!))).paths);
    const outsideGit = [...project.files.values()].filter(({ path }) => !inGit.has(path));
    const machine = project.machine && machineWith(project.machine, below(old, folders[index]!));
    return createProject([...outsideGit, ...files.values()], { ...project, machine });
  });
}

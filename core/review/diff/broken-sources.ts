import { compileFaults, unreadableFiles } from '../../compile/faults';
import { PROJECT_TABLE } from '../../project/file-kind';
import { createProject, type Project } from '../../project/project';
import type { TableFault } from '../../triggers/table';

function sourcesAmong({ files }: Project, faults: readonly TableFault[]): Set<string> {
  return new Set(faults.map(({ file }) => file).filter((path) => files.get(path)?.kind !== 'table'));
}

/** The project with each of these files as `other` has it, or else without it. */
function replacing(project: Project, paths: ReadonlySet<string>, other?: Project): Project {
  if (paths.size === 0) return project;
  const files = [...project.files.values()].flatMap((file) =>
    paths.has(file.path) ? (other?.files.get(file.path) ?? []) : file,
  );
  return createProject(files, project);
}

/**
 * A broken source is never compiled, so what is left of it says nothing about routing. Before the change, its
 * compiled entries stand in for it. After the change, it counts as unchanged.
 */
export function withoutBrokenSources(
  before: Project,
  after: Project,
): { before: Project; after: Project; broken: string[] } {
  const refusedBefore = sourcesAmong(before, compileFaults(before));
  const newlyRefused = compileFaults(after).filter(({ file }) => !refusedBefore.has(file));
  const brokenAfter = sourcesAmong(after, [...unreadableFiles(after), ...newlyRefused]);
  const brokenBefore = sourcesAmong(before, unreadableFiles(before));
  const standIn = before.files.has(PROJECT_TABLE) ? undefined : replacing(after, brokenAfter);
  const mended = replacing(before, brokenBefore, standIn);
  return {
    before: mended,
    after: replacing(after, brokenAfter, mended),
    broken: [...brokenBefore, ...brokenAfter],
  };
}

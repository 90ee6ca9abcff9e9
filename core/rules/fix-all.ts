import { addTo } from '../collections';
import { compileFaults } from '../compile/faults';
import { planCompile } from '../compile/plan';
import { compiledText } from '../compile/table-text';
import { applyEdits, type TextEdit } from '../edit/text-edit';
import { PROJECT_TABLE } from '../project/file-kind';
import { documentOf, withFiles, type Project } from '../project/project';
import { checkProject } from './check';
import { fixesOf, type Finding } from './rule';

const MAX_PASSES = 20;

/** Asked again on each pass, with the project as it then is. */
type Wanted = (finding: Finding, project: Project) => boolean;

/** The safe fixes that can be made together. Neighbours wait for the next pass, as they may share a comma. */
function independentEdits(project: Project, wanted: Wanted): Map<string, TextEdit[][]> {
  const byFile = new Map<string, TextEdit[][]>();
  const reach = new Map<string, number>();
  for (const finding of checkProject(project).filter((one) => wanted(one, project))) {
    const safe = fixesOf(finding).find((candidate) => candidate.safe);
    if (!safe || safe.edits.length === 0) continue;
    const start = Math.min(...safe.edits.map((edit) => edit.start));
    const previousEnd = reach.get(safe.file);
    const gap = project.files.get(safe.file)!.text.slice(previousEnd, start);
    if (previousEnd !== undefined && (start <= previousEnd || /^[\s,]*$/.test(gap))) continue;
    reach.set(safe.file, Math.max(...safe.edits.map((edit) => edit.end)));
    addTo(byFile, safe.file, [...safe.edits]);
  }
  return byFile;
}

/** A table that was in step with its sources follows their fixes, or each would leave a new finding. */
export function keepCompiled(before: Project, fixed: Project): Project {
  const table = fixed.files.get(PROJECT_TABLE);
  if (!table || planCompile(before).stale || !planCompile(fixed).stale || compileFaults(fixed).length > 0)
    return fixed;
  return withFiles(fixed, [{ ...table, text: compiledText(fixed)! }]);
}

/** The project after every safe fix of the wanted findings, and how many were made. */
export function fixAll(start: Project, wanted: Wanted): { project: Project; count: number } {
  let project = start;
  let count = 0;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const changed = [...independentEdits(project, wanted)].flatMap(([path, fixes]) => {
      const file = project.files.get(path)!;
      // Fixes that are each sound can clash; one alone cannot.
      for (const chosen of [fixes, fixes.slice(0, 1)]) {
        const fixed = { ...file, text: applyEdits(file.text, chosen.flat()) };
        if (documentOf(fixed).error) continue;
        count += chosen.length;
        return [fixed];
      }
      return [];
    });
    if (changed.length === 0) break;
    project = withFiles(project, changed);
  }
  return { project, count };
}

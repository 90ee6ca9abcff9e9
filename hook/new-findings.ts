import { groupBy } from '../core/collections';
import { createProject } from '../core/project/project';
import { toDiagnostic, type Diagnostic } from '../core/report/diagnostic';
import { checkProject } from '../core/rules/check';
import type { Finding } from '../core/rules/rule';
import { discoverFiles } from '../host/discover';
import { loadProject } from '../host/load-project';
import { statOf } from '../host/locations';

/** Without its place, and the numbers in its message: an edit moves the findings that it did not cause. */
function identityOf({ rule, at, message }: Finding): string {
  return JSON.stringify([rule, at.file, message.replace(/\b\d+\b/g, '')]);
}

/** The errors and warnings, in any file, that the project did not have while `path` held `oldText`. */
export function newFindings(root: string, path: string, oldText: string | undefined): Diagnostic[] {
  // Claude Code may have been started in a home folder.
  const shallow = !statOf(`${root}/.omao`) && !statOf(`${root}/.git`);
  const paths = discoverFiles(root, { shallow, withoutGit: true }).paths.filter((each) => each !== path);
  const after = loadProject(root, [...paths, path]);
  const oldFiles = [...after.files.values()].flatMap((file) => {
    if (file.path !== path) return file;
    return oldText === undefined ? [] : { path, kind: file.kind, text: oldText.replace(/^\ufeff/, '') };
  });
  const known = groupBy(checkProject(createProject(oldFiles, after)), identityOf);
  return checkProject(after)
    .filter((finding) => !known.get(identityOf(finding))?.pop())
    .filter(({ severity }) => severity === 'error' || severity === 'warning')
    .map((finding) => toDiagnostic(after, finding));
}

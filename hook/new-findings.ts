import { createProject } from '../core/project/project';
import { toDiagnostic, type Diagnostic } from '../core/report/diagnostic';
import { newFindings as findingsSince } from '../core/rules/new-findings';
import { discoverFiles } from '../host/discover';
import { loadProject } from '../host/load-project';
import { statOf } from '../host/locations';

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
  return findingsSince(createProject(oldFiles, after), after)
    .filter(({ severity }) => severity === 'error' || severity === 'warning')
    .map((finding) => toDiagnostic(after, finding));
}

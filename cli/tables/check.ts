import { t } from '@vscode/l10n';
import { join } from 'node:path';
import type { Project } from '../../core/project/project';
import { formatGithub } from '../../core/report/github';
import { formatSarif } from '../../core/report/sarif';
import { toDiagnostic, type Diagnostic } from '../../core/report/diagnostic';
import { checkProject, RULES } from '../../core/rules/check';
import { fixAll, keepCompiled } from '../../core/rules/fix-all';
import type { Finding } from '../../core/rules/rule';
import { printable } from '../../core/text/display';
import { projectPath, saveChanges } from '../../host/load-project';
import { version } from '../../package.json';
import { exitWith } from '../command';
import { print, printJson, printNote } from '../output';
import { rootFrom, type ProjectOptions } from '../project-option';
import { loadTargets, type Target } from './check-targets';
import { formatText } from './check-text';

export interface CheckOptions extends ProjectOptions {
  readonly format: 'text' | 'json' | 'sarif' | 'github';
  readonly fix?: boolean;
  readonly maxWarnings?: number;
}

function fixAndSave(root: string, loaded: Project, wanted: (finding: Finding) => boolean): Project {
  const { project: fixed, count } = fixAll(loaded, wanted);
  if (count === 0) return loaded;
  const project = keepCompiled(loaded, fixed);
  printNote(t('Fixes made: {0}, in {1}', count, printable(saveChanges(root, loaded, project).join(', '))));
  return project;
}

function checkTarget({ root, project: loaded, includes }: Target, fix: boolean): Diagnostic[] {
  const wanted = (finding: Finding): boolean => includes(finding.at.file);
  const project = fix ? fixAndSave(root, loaded, wanted) : loaded;
  const shownPaths = new Map(
    [...project.files.keys()].map((path) => [path, projectPath('.', join(root, path))]),
  );
  return checkProject(project)
    .filter(wanted)
    .map((finding) => toDiagnostic(project, finding, (path) => shownPaths.get(path)!));
}

export function check(paths: readonly string[], options: CheckOptions): void {
  const targets = loadTargets(paths.length > 0 ? paths : [rootFrom(options)]);
  const diagnostics = targets.flatMap((target) => checkTarget(target, options.fix === true));
  const fileCount = targets.flatMap(({ project, includes }) =>
    [...project.files.keys()].filter(includes),
  ).length;

  if (options.format === 'json') printJson({ diagnostics });
  else if (options.format === 'sarif') printJson(formatSarif(diagnostics, RULES, version));
  else if (options.format === 'github') process.stdout.write(formatGithub(diagnostics));
  else print(formatText(diagnostics, fileCount));

  const warnings = diagnostics.filter(({ severity }) => severity === 'warning').length;
  const tooMany = warnings > (options.maxWarnings ?? Infinity);
  if (tooMany) printNote(t('Warnings: {0}. The most allowed: {1}.', warnings, options.maxWarnings!));
  exitWith(tooMany || diagnostics.some(({ severity }) => severity === 'error'));
}

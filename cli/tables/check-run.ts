/** What `check` finds, before it is printed. */
import { t } from '@vscode/l10n';
import { join } from 'node:path';
import { groupBy, memoize } from '../../core/collections';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import type { Project } from '../../core/project/project';
import { toDiagnostic, type Diagnostic } from '../../core/report/diagnostic';
import { checkProject } from '../../core/rules/check';
import { fixAll, keepCompiled } from '../../core/rules/fix-all';
import { newFindings } from '../../core/rules/new-findings';
import type { Finding } from '../../core/rules/rule';
import { printable } from '../../core/text/display';
import { withTableLock } from '../../host/change-table';
import { projectPath, saveChanges } from '../../host/load-project';
import { baselinesOf } from '../../host/review/baseline';
import { findForkPoint } from '../../host/review/revisions';
import { printNote } from '../output';
import { loadTargets, type Target } from './check-targets';

export interface CheckRequest {
  readonly fix?: boolean;
  /** A revision whose findings are left out. */
  readonly base?: string;
}

export interface CheckResult {
  readonly diagnostics: readonly Diagnostic[];
  readonly fileCount: number;
  /** How many findings were left out because the base has them too. */
  readonly oldCount: number;
}

function baselinesFor(targets: readonly Target[], base: string): Map<Target, Project> {
  return new Map(
    [...groupBy(targets, ({ foundFrom }) => foundFrom)].flatMap(([root, group]) =>
      baselinesOf(root, findForkPoint(root, base), group).map((baseline, index) => [group[index]!, baseline]),
    ),
  );
}

async function fixAndSave(
  { root, project: loaded }: Target,
  findingsIn: (project: Project) => readonly Finding[],
): Promise<Project> {
  const wantedIn = memoize((project: Project) => new Set(findingsIn(project)));
  const { project: fixed, count } = fixAll(loaded, (finding, current) => wantedIn(current).has(finding));
  if (count === 0) return loaded;
  const project = keepCompiled(loaded, fixed);
  const save = (): string[] => saveChanges(root, loaded, project);
  const keepsTable = project.files.get(PROJECT_TABLE) === loaded.files.get(PROJECT_TABLE);
  const saved = keepsTable ? save() : await withTableLock(root, save);
  printNote(t('Fixes made: {0}, in {1}', count, printable(saved.join(', '))));
  return project;
}

export async function runCheck(paths: readonly string[], { fix, base }: CheckRequest): Promise<CheckResult> {
  const targets = loadTargets(paths);
  const baselines = base === undefined ? undefined : baselinesFor(targets, base);
  const diagnostics: Diagnostic[] = [];
  let [fileCount, oldCount] = [0, 0];
  for (const target of targets) {
    const { root, includes } = target;
    const baseline = baselines?.get(target);
    const isChosen = ({ at }: Finding): boolean => includes(at.file);
    const findingsIn = (project: Project): Finding[] =>
      (baseline ? newFindings(baseline, project) : checkProject(project)).filter(isChosen);
    const project = fix ? await fixAndSave(target, findingsIn) : target.project;
    const shownPaths = new Map(
      [...project.files.keys()].map((path) => [path, projectPath('.', join(root, path))]),
    );
    const findings = findingsIn(project);
    for (const finding of findings)
      diagnostics.push(toDiagnostic(project, finding, (path) => shownPaths.get(path)!));
    fileCount += [...project.files.keys()].filter(includes).length;
    oldCount += checkProject(project).filter(isChosen).length - findings.length;
  }
  return { diagnostics, fileCount, oldCount };
}

/** Why the run fails, if too many warnings are the cause. */
export function excessWarnings({ diagnostics }: CheckResult, most = Infinity): string | undefined {
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning').length;
  return warnings > most ? t('Warnings: {0}. The most allowed: {1}.', warnings, most) : undefined;
}

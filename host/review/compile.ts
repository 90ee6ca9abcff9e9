import { t } from '@vscode/l10n';
import {
  aboutTrigger,
  describeChanges,
  describeClashes,
  describeHandEdit,
  describeRemovals,
  describeStranded,
} from '../../core/compile/describe';
import { compileFaults, configFaults, refuseFaults } from '../../core/compile/faults';
import { fingerprintOf } from '../../core/tables/fingerprint';
import { planCompile } from '../../core/compile/plan';
import { compileRisks } from '../../core/compile/risks';
import { awaitingEvidence, prunableEntries, strandedEntries, withdraw } from '../../core/compile/stranded';
import { assertWithinLimits, compiledText } from '../../core/compile/table-text';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import type { Project } from '../../core/project/project';
import type { Compilation } from '../../core/review/compile-outline';
import { isCompiledHere } from '../../core/tables/tables';
import { triggerName } from '../../core/triggers/trigger';
import { changeTable, type TableChange } from '../change-table';
import { discoverFiles } from '../discover';
import { loadProject } from '../load-project';
import { readProjectFile, writeProjectFile } from '../project-files';
import { withHistory } from './history';

export interface CompileMode {
  /** Only compare. */
  readonly check?: boolean;
  /** Also overwrite entries that were edited by hand. */
  readonly force?: boolean;
  /** Also remove the entries that `compile` wrote and whose source cannot be found. */
  readonly prune?: boolean;
  /** Write nothing if a sensitive command would lose a guard. */
  readonly askFirst?: boolean;
  /** For a folder that the user has not trusted. */
  readonly withoutGit?: boolean;
}

/** `.omao/` may be in no repository, so this can be the only copy. Named by its text, it replaces no other. */
function copyPathOf(text: string): string {
  return `${PROJECT_TABLE}.${fingerprintOf({ text })}.bak`;
}

function readProject(root: string, { prune, withoutGit }: CompileMode): Project {
  const project = loadProject(root, discoverFiles(root, { withoutGit }).paths);
  // The config says which sources to ignore, and which commands are sensitive.
  refuseFaults(t('Nothing was compiled. Mend this first:'), [
    ...configFaults(project),
    ...compileFaults(project),
  ]);
  if (prune) return withdraw(project, prunableEntries(project));
  return withoutGit ? project : withHistory(root, project);
}

function prepare(root: string, mode: CompileMode): TableChange<Compilation> {
  const project = readProject(root, mode);
  const plan = planCompile(project);
  const answer = (
    outcome: Compilation['outcome'],
    summary: string,
    more?: Partial<Compilation>,
  ): Compilation => ({
    outcome,
    summary,
    kept: describeStranded(strandedEntries(project)).map(({ message }) => message),
    prunable: prunableEntries(project).map(triggerName),
    warnings: describeClashes(project),
    ...more,
  });
  if (!isCompiledHere(project)) {
    const summary = t('Nothing to compile: the project has no *.oma.yaml and no skill with triggers.');
    return { result: answer('unchanged', summary) };
  }

  const handEdits = plan.outdated
    .filter(({ author }) => author === 'person')
    .map((entry) => aboutTrigger(project, entry.old, describeHandEdit(entry)));
  if (handEdits.length > 0 && !mode.force) {
    const summary = t('Compiling would overwrite what was written by hand in {0}.', PROJECT_TABLE);
    return { result: answer('needs-force', summary, { handEdits }) };
  }

  const before = project.files.get(PROJECT_TABLE)?.text;
  const after = mode.check && !plan.stale ? before : compiledText(project);
  if (after === undefined || after === before) {
    const summary =
      awaitingEvidence(project).length > 0
        ? t('{0} is unchanged.', PROJECT_TABLE)
        : t('{0} is up to date.', PROJECT_TABLE);
    return { result: answer('unchanged', summary) };
  }

  assertWithinLimits(after, plan.entries.length);
  const risks = compileRisks(project, after);
  const changes = { risks, removed: describeRemovals(plan), changed: describeChanges(plan) };
  if (mode.check)
    return {
      result: answer('stale', t('{0} is out of date. Run "oma-triggers compile".', PROJECT_TABLE), changes),
    };
  if (mode.askFirst && risks.some(({ exposesSensitive }) => exposesSensitive))
    return { result: answer('needs-consent', t('A sensitive command would lose its guard.'), changes) };

  const isOnlyCopy =
    before !== undefined &&
    plan.outdated.some(({ author, dropped, successor }) =>
      author === 'compile' ? mode.prune && !successor : dropped.length > 0,
    );
  const copy = isOnlyCopy ? copyPathOf(before) : undefined;
  const notes = copy ? [t('The old table is kept as {0}', copy)] : [];
  return {
    result: answer('written', t('Wrote {0}. Triggers in it: {1}.', PROJECT_TABLE, plan.entries.length), {
      ...changes,
      notes,
    }),
    write() {
      if (copy) writeProjectFile(root, copy, readProjectFile(root, copy), before!);
      writeProjectFile(root, PROJECT_TABLE, before, after);
    },
  };
}

/** Compiles the saved files. Throws a `UserError`, having written nothing, if one of them is at fault. */
export function compileProject(root: string, mode: CompileMode = {}): Promise<Compilation> {
  return changeTable(root, () => prepare(root, mode));
}

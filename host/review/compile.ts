import { t } from '@vscode/l10n';
import {
  aboutTrigger,
  describeChanges,
  describeClashes,
  describeHandEdit,
} from '../../core/compile/describe';
import { compileFaults, refuseFaults } from '../../core/compile/faults';
import { fingerprintOf } from '../../core/compile/fingerprint';
import { planCompile } from '../../core/compile/plan';
import { assertWithinLimits, compiledText } from '../../core/compile/table-text';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import { isCompiledHere } from '../../core/tables/tables';
import { quoteAll } from '../../core/text/display';
import { triggerName } from '../../core/triggers/trigger';
import { loadProject } from '../load-project';
import { readProjectFile, writeProjectFile } from '../project-files';
import { sourcesNotCheckedOut } from './git-project';

export interface CompileMode {
  /** Only compare. */
  readonly check?: boolean;
  /** Also overwrite entries that were edited by hand, or whose source may only be not checked out. */
  readonly force?: boolean;
}

export interface Compilation {
  /** `stale` comes only of `check`. */
  readonly outcome: 'written' | 'unchanged' | 'needs-force' | 'stale';
  readonly summary: string;
  /** A line for each entry that changes, or that needs `force`. */
  readonly details: readonly string[];
  /** Clashes of ids. */
  readonly warnings: readonly string[];
}

/** `.omao/` may be in no repository, so this can be the only copy. Named by its text, it replaces no other. */
function keepCopy(root: string, text: string): string {
  const path = `${PROJECT_TABLE}.${fingerprintOf({ text })}.bak`;
  writeProjectFile(root, path, readProjectFile(root, path), text);
  return path;
}

/** Compiles the saved files. Throws a `UserError`, having written nothing, if one of them is at fault. */
export function compileProject(root: string, { check, force }: CompileMode = {}): Compilation {
  const project = loadProject(root);
  refuseFaults(t('Nothing was compiled. Mend this first:'), compileFaults(project));
  const plan = planCompile(project);
  const warnings = describeClashes(project);
  const result = (outcome: Compilation['outcome'], summary: string, details: string[] = []): Compilation => ({
    outcome,
    summary,
    details,
    warnings,
  });
  if (!isCompiledHere(project))
    return result(
      'unchanged',
      t('Nothing to compile: the project has no *.oma.yaml and no skill with triggers.'),
    );

  const edited = plan.outdated.filter(({ author }) => author === 'person');
  if (edited.length > 0 && !force) {
    return result(
      'needs-force',
      t('Compiling would overwrite what was written by hand in {0}.', PROJECT_TABLE),
      edited.map((entry) => aboutTrigger(project, entry.old, describeHandEdit(entry))),
    );
  }
  const removed = plan.outdated.filter(({ successor }) => !successor);
  const absent = removed.length > 0 && !force ? sourcesNotCheckedOut(root) : [];
  if (absent.length > 0) {
    return result(
      'needs-force',
      t(
        'Compiling would remove triggers whose source may be in what is not checked out: {0}',
        quoteAll(absent),
      ),
      removed.map(({ old }) => triggerName(old)),
    );
  }
  const changes = describeChanges(plan);
  if (check && plan.stale)
    return result('stale', t('{0} is out of date. Run "oma-triggers compile".', PROJECT_TABLE), changes);

  const before = project.files.get(PROJECT_TABLE)?.text;
  const after = check ? before : compiledText(project);
  if (after === undefined || after === before)
    return result('unchanged', t('{0} is up to date.', PROJECT_TABLE));

  assertWithinLimits(after, plan.entries.length);
  if (plan.outdated.some(({ author, dropped }) => author !== 'compile' && dropped.length > 0))
    changes.push(
      t(
        'A person may have written what was replaced, so the old table is kept as {0}',
        keepCopy(root, before!),
      ),
    );
  writeProjectFile(root, PROJECT_TABLE, before, after);
  return result('written', t('Wrote {0}. Triggers in it: {1}.', PROJECT_TABLE, plan.entries.length), changes);
}

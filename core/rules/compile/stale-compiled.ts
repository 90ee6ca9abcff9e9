import { t } from '@vscode/l10n';
import {
  describeChanges,
  describeHandEdit,
  describeRemovals,
  describeStranded,
} from '../../compile/describe';
import { compileFaults } from '../../compile/faults';
import { planCompile, type OutdatedEntry } from '../../compile/plan';
import { compileRisks } from '../../compile/risks';
import { strandedEntries } from '../../compile/stranded';
import { compiledText } from '../../compile/table-text';
import { PROJECT_TABLE } from '../../project/file-kind';
import { locateField } from '../../tables/locate';
import { documentOf, locateKey, type Project, type SourceFile } from '../../project/project';
import { removeValue } from '../../edit/edit';
import { isCompiledHere } from '../../tables/tables';
import { quoteAll } from '../../text/display';
import { triggerName, type Trigger } from '../../triggers/trigger';
import { fix, type Fix, type Report, type Rule } from '../rule';

const MOST_RELATED = 10;

/** Its title says what is lost. */
function compileFix(project: Project, table: SourceFile): Fix {
  const { outdated } = planCompile(project);
  const text = compiledText(project)!;
  const removed = outdated.filter(({ successor }) => !successor).map(({ old }) => triggerName(old));
  const weakened = compileRisks(project, text).filter(({ kind }) => kind === 'guard-weakened');
  const title = outdated.some(({ author }) => author === 'person')
    ? t('Compile, and discard the edits made by hand')
    : t('Compile the sources into this table');
  const losses = [
    ...(removed.length > 0 ? [t('removes {0}', quoteAll(removed, 3))] : []),
    ...(weakened.length > 0
      ? [
          t(
            'weakens the guard of {0}',
            quoteAll(
              weakened.map(({ command }) => command!),
              3,
            ),
          ),
        ]
      : []),
  ];
  return {
    title: losses.length > 0 ? `${title} (${losses.join('; ')})` : title,
    file: table.path,
    edits: [{ start: 0, end: table.text.length, text }],
    needsConsent: weakened.some(({ exposesSensitive }) => exposesSensitive),
  };
}

function keepAsHandWritten(table: SourceFile, triggers: readonly Trigger[]): Fix | undefined {
  const edits = triggers.map(({ path }) => removeValue(documentOf(table), [...path, 'plugin']));
  const title =
    triggers.length === 1 ? t('Keep it as a hand-written entry') : t('Keep them as hand-written entries');
  return fix(title, table.path, edits.every((edit) => edit !== undefined) ? edits.flat() : undefined);
}

function reportStranded(project: Project, table: SourceFile): Report[] {
  const ours = strandedEntries(project).filter(({ fingerprinted }) => fingerprinted);
  // A table that was copied to a project without sources is in order.
  const mayBeCopy = !isCompiledHere(project) && ours.every(({ origin }) => !origin);
  return describeStranded(ours).map(({ triggers, message, hasOrigin }) => ({
    at: locateKey(table, [...triggers[0]!.path, 'plugin']),
    severity: mayBeCopy ? 'info' : undefined,
    message: hasOrigin
      ? message
      : `${message} ${t('If they should go, run "oma-triggers compile --force".')}`,
    fixes: () => [keepAsHandWritten(table, triggers)],
  }));
}

function sourcesOf(project: Project, triggers: readonly Trigger[]): Report['related'] {
  return triggers
    .slice(0, MOST_RELATED)
    .map((trigger) => ({ at: locateField(project, trigger)!, message: t('The source says this.') }));
}

function reportHandEdit(project: Project, table: SourceFile, entry: OutdatedEntry): Report {
  const { old, successor, dropped } = entry;
  const field = successor ? dropped[0]?.[0] : undefined;
  return {
    at: locateKey(table, [...old.path, field ?? 'plugin']),
    message: describeHandEdit(entry),
    related: sourcesOf(project, successor ? [successor] : []),
    fixes: () => [keepAsHandWritten(table, [old]), compileFix(project, table)],
  };
}

export const staleCompiled: Rule = {
  id: 'stale-compiled',
  severity: 'warning',
  documentation: `\`.omao/triggers.json\` differs from what \`compile\` would write.

The hook reads only the JSON table, so a change to a \`*.oma.yaml\` or to a skill's triggers does nothing until it
is compiled. Run \`oma-triggers compile\`. If a compiled entry was edited by hand, make the change in its source, or
remove the entry's \`plugin\` to keep it as hand-written. Entries whose source cannot be found are
[kept](compile.md#when-an-entry-is-removed), and reported too.`,

  *check(project) {
    const table = project.files.get(PROJECT_TABLE);
    // Without a table there is nothing to be stale: many projects build theirs on installation.
    if (!table || compileFaults(project).length > 0) return;
    yield* reportStranded(project, table);
    const plan = planCompile(project);
    if (!plan.stale) return;
    const edited = plan.outdated.filter(({ author }) => author === 'person');
    yield* edited.map((entry) => reportHandEdit(project, table, entry));
    if (edited.length > 0) return;

    const [first, ...others] = [...describeRemovals(plan), ...describeChanges(plan)];
    yield {
      at: locateKey(table, ['triggers']),
      message:
        others.length === 0
          ? t('The table is behind its sources. Run "oma-triggers compile" to make this change: {0}', first!)
          : t(
              'The table is behind its sources. Run "oma-triggers compile" to make {0} changes.',
              others.length + 1,
            ),
      related: sourcesOf(
        project,
        plan.entries.filter(({ kept }) => !kept).map(({ trigger }) => trigger),
      ),
      fixes: () => [compileFix(project, table)],
    };
  },
};

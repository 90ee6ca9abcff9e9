import { t } from '@vscode/l10n';
import { describeChanges, describeHandEdit } from '../../compile/describe';
import { compileFaults } from '../../compile/faults';
import { planCompile, type OutdatedEntry } from '../../compile/plan';
import { compiledText } from '../../compile/table-text';
import { PROJECT_TABLE } from '../../project/file-kind';
import { locateField } from '../../tables/locate';
import { documentOf, locateKey, type Project, type SourceFile } from '../../project/project';
import { removeValue } from '../../edit/edit';
import type { Trigger } from '../../triggers/trigger';
import { fix, type Fix, type Report, type Rule } from '../rule';

const MOST_RELATED = 10;

function compileFix(project: Project, table: SourceFile): Fix | undefined {
  const { outdated } = planCompile(project);
  const title = outdated.some(({ author }) => author === 'person')
    ? t('Compile, and discard the edits made by hand')
    : t('Compile the sources into this table');
  return fix(title, table.path, [{ start: 0, end: table.text.length, text: compiledText(project)! }]);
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
    fixes: () => [
      fix(
        t('Keep it as a hand-written entry'),
        table.path,
        removeValue(documentOf(table), [...old.path, 'plugin']),
      ),
      compileFix(project, table),
    ],
  };
}

export const staleCompiled: Rule = {
  id: 'stale-compiled',
  severity: 'warning',
  documentation: `\`.omao/triggers.json\` differs from what \`compile\` would write.

The hook reads only the JSON table, so a change to a \`*.oma.yaml\` or to a skill's triggers does nothing until it
is compiled. Run \`oma-triggers compile\`. If a compiled entry was edited by hand, make the change in its source, or
remove the entry's \`plugin\` to keep it as hand-written.`,

  *check(project) {
    const table = project.files.get(PROJECT_TABLE);
    // Without a table there is nothing to be stale: many projects build theirs on installation.
    if (!table || !planCompile(project).stale || compileFaults(project).length > 0) return;
    const plan = planCompile(project);
    const edited = plan.outdated.filter(({ author }) => author === 'person');
    yield* edited.map((entry) => reportHandEdit(project, table, entry));
    if (edited.length > 0) return;

    const [first, ...others] = describeChanges(plan);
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

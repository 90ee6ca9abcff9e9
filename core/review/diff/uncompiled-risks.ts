import { t } from '@vscode/l10n';
import { planCompile } from '../../compile/plan';
import { route } from '../../matcher/match';
import { PROJECT_TABLE } from '../../project/file-kind';
import type { Project } from '../../project/project';
import { commandOf, findReroutes } from '../../reroutes/reroutes';
import type { Risk } from '../../reroutes/risk';
import { pairTables } from '../../reroutes/untouched';
import { compiledTable, liveTable } from '../../tables/tables';
import type { Row } from '../../triggers/table';

/** An edit to a compiled entry changes what the hook does, but not the table as it would be compiled. */
export function uncompiledRisks(before: Project, after: Project): Risk[] {
  if (!after.files.has(PROJECT_TABLE) || !planCompile(after).stale) return [];
  const risks = new Map<Row | undefined, Risk>();
  for (const { prompt, before: old, after: row } of findReroutes(
    pairTables(liveTable(before), liveTable(after)),
  ).reroutes) {
    const command = commandOf(row);
    if (risks.has(row ?? old) || command === commandOf(route(compiledTable(after), prompt))) continue;
    risks.set(row ?? old, {
      kind: 'uncompiled-route',
      prompt,
      describe: ({ name, words }) =>
        t(
          '{0} was changed apart from its sources: the hook now suggests {1} for {2}.',
          name(PROJECT_TABLE),
          command === null ? t('nothing') : name(command),
          words(prompt),
        ),
    });
  }
  return [...risks.values()];
}

import { PROJECT_TABLE } from '../project/file-kind';
import { withFiles, type Project } from '../project/project';
import { describeUntried, findReroutes } from '../reroutes/reroutes';
import type { Risk } from '../reroutes/risk';
import { routingRisks } from '../reroutes/routing-risks';
import { pairTables } from '../reroutes/untouched';
import { configOf, liveTable } from '../tables/tables';

/** What `diff` would warn of, if the hook's table were replaced by this text. */
export function compileRisks(project: Project, text: string): Risk[] {
  const before = liveTable(project);
  const after = liveTable(withFiles(project, [{ path: PROJECT_TABLE, kind: 'table', text }]));
  const { reroutes, untriedPrompts } = findReroutes(pairTables(before, after));
  const { sensitiveCommands, hidesSensitive } = configOf(project);
  const risks = routingRisks(before, reroutes, hidesSensitive ? ['*'] : sensitiveCommands);
  return untriedPrompts > 0
    ? [...risks, { kind: 'untried', describe: () => describeUntried(untriedPrompts) }]
    : risks;
}

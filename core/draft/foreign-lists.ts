/** A collection may list `triggers` for another tool, whose words would misfire if they were compiled as they are. */
import { PROJECT_CONFIG } from '../project/file-kind';
import { withFiles, type Project } from '../project/project';
import { checkRule } from '../rules/check';
import { triggerRules } from '../rules/triggers';
import { foreignLists } from '../tables/skill-keywords';

/** The project with a config that leaves such lists alone, so that a draft takes only their safe words. */
export function withForeignListsLeft(project: Project): Project {
  const lists = foreignLists(project);
  const wouldMisfire =
    lists.size > 0 &&
    triggerRules.some(({ id }) => checkRule(project, id).some(({ at }) => lists.has(at.file)));
  if (!wouldMisfire) return project;
  return withFiles(project, [
    { path: PROJECT_CONFIG, kind: 'config', text: '{\n  "skillTriggers": false\n}\n' },
  ]);
}

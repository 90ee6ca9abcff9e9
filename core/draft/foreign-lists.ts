/** A collection may list `triggers` for another tool, whose words would misfire if they were compiled as they are. */
import { setValue } from '../edit/edit';
import { applyEdits } from '../edit/text-edit';
import { PROJECT_CONFIG } from '../project/file-kind';
import { documentOf, withFiles, type Project } from '../project/project';
import { checkRule } from '../rules/check';
import { triggerRules } from '../rules/triggers';
import { foreignLists, isNoKeyword } from '../tables/skill-keywords';
import { isTooCommon } from './common-words';

/** The project with a config that leaves such lists alone, so that a draft takes only their safe words. */
export function withForeignListsLeft(project: Project): Project {
  const lists = foreignLists(project);
  if (lists.size === 0) return project;
  const wouldMisfire =
    [...lists.values()].flat().some((entry) => isNoKeyword(entry) || isTooCommon(entry)) ||
    triggerRules.some(({ id }) => checkRule(project, id).some(({ at }) => lists.has(at.file)));
  if (!wouldMisfire) return project;
  const config = project.files.get(PROJECT_CONFIG);
  const edits = config && setValue(documentOf(config), ['skillTriggers'], false);
  if (config && !edits) return project;
  const text = edits ? applyEdits(config.text, edits) : '{\n  "skillTriggers": false\n}\n';
  return withFiles(project, [{ path: PROJECT_CONFIG, kind: 'config', text }]);
}

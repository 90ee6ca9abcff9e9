import { applyEdits } from '../edit/text-edit';
import { revisionOf, withFiles, type Project } from '../project/project';
import { checkProject } from './check';
import { fixesOf, type Finding, type Fix } from './rule';
import { triggerRules } from './triggers';

/** An invalid trigger is not checked further, so mending it may well bring its next fault to light. */
const MENDING_RULES = ['schema', 'unsafe-command'];

function bringsError(project: Project, { file, edits }: Fix): boolean {
  const before = project.files.get(file)!;
  const fixed = withFiles(project, [revisionOf(before, { ...before, text: applyEdits(before.text, edits) })]);
  const errors = (within: Project, id: string): number =>
    checkProject(within).filter(({ rule, severity }) => rule === id && severity === 'error').length;
  return triggerRules.some(({ id }) => errors(fixed, id) > errors(project, id));
}

/** A change to one trigger can set it against another, so each is tried out before it is offered. */
export function offeredFixes(project: Project, finding: Finding): Fix[] {
  const { rule } = finding;
  const isTried = triggerRules.some(({ id }) => id === rule) && !MENDING_RULES.includes(rule);
  return fixesOf(finding).filter((one) => !isTried || one.safe || !bringsError(project, one));
}

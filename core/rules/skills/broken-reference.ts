import { t } from '@vscode/l10n';
import { likelyMeant, mayExistElsewhere } from '../../catalogue/absence';
import { findRunnable } from '../../catalogue/catalogue';
import { ownRunnables } from '../../catalogue/own';
import { replaceSpan } from '../../edit/text-edit';
import type { Project } from '../../project/project';
import { commandReferences, fileReferences } from '../../skills/references';
import { skillsOf, type Skill } from '../../skills/skill';
import { quote } from '../../text/display';
import { fix, type Report, type Rule } from '../rule';
import { describeUnknown } from '../triggers/unknown-command';

/** Looking for a slip compares with every name, so only the first few findings get a suggestion. */
const MOST_SUGGESTIONS = 50;

function* missingCommands(project: Project): Generator<Report> {
  const names = new Set(ownRunnables(project).map(({ name }) => name));
  let suggestions = 0;
  for (const { file } of skillsOf(project)) {
    for (const { target, span } of commandReferences(file)) {
      if (findRunnable(project, target) || mayExistElsewhere(project, target)) continue;
      // The model reads a description, and finds a plugin's skill without its prefix.
      if (names.has(target.slice(1))) continue;
      const meant = suggestions++ < MOST_SUGGESTIONS ? likelyMeant(project, target)?.command : undefined;
      yield {
        at: { file: file.path, span },
        message: describeUnknown(target, meant),
        fixes: () =>
          meant ? [fix(t('Change to {0}', quote(meant)), file.path, [replaceSpan(span, meant)])] : [],
      };
    }
  }
}

function* missingFiles({ machine }: Project, { file }: Skill): Generator<Report> {
  if (!machine) return;
  const folder = file.path.slice(0, -'SKILL.md'.length);
  for (const { target, span } of fileReferences(file)) {
    const leavesProject = target.split('../').length > folder.split('/').length;
    // Authors also write paths from the project's root, where the model works.
    const places = [folder + target, target].flatMap((path) => [
      path.normalize('NFC'),
      path.normalize('NFD'),
    ]);
    if (
      leavesProject ||
      places.some((path) => !path.startsWith('../') && machine.exists(`${machine.root}/${path}`))
    )
      continue;
    yield {
      at: { file: file.path, span },
      message: t('There is no file {0} beside this skill. Add it, or correct the link.', quote(target)),
    };
  }
}

export const skillBrokenReference: Rule = {
  id: 'skill-broken-reference',
  severity: 'warning',
  documentation: `A description that points to a \`/command\` that the project does not have, or a body that links to a missing file.

A renamed skill leaves its siblings' boundaries pointing nowhere. Claude Code's own commands, and those of plugins
from elsewhere, are not reported. Only the first 500 links of a file are looked up.`,

  *check(project) {
    yield* missingCommands(project);
    for (const skill of skillsOf(project)) yield* missingFiles(project, skill);
  },
};

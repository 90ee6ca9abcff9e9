import { t } from '@vscode/l10n';
import type { Project } from '../../project/project';
import { CLOSENESS, likeliestMixUp, overlaps, sharedWords, type Rival } from '../../skills/rivals';
import { skillsOf, skillsOnMachine, type Skill } from '../../skills/skill';
import { printable, quoteAll } from '../../text/display';
import type { Report, Rule } from '../rule';
import { atDescription, reportPairs } from './description';

export function quoteShared(skill: Skill, rival: Rival, most?: number): string {
  const { same, alike } = sharedWords(skill, rival);
  return quoteAll([...same, ...alike.map((pair) => pair.join(' ≈ '))], most);
}

function describe(skill: Skill, rival: Rival): Report {
  const isSame = rival.closeness >= CLOSENESS.same && rival.skill.origin === 'project';
  return {
    at: atDescription(skill),
    severity: isSame ? undefined : 'info',
    message: t(
      'The descriptions of {0} and {1} overlap, so the model may choose either. They share {2}. Say when to use which, or merge them.',
      printable(skill.command),
      printable(rival.skill.command),
      quoteShared(skill, rival),
    ),
  };
}

/** These are compared apart, so that what one machine has installed never changes a warning. */
function* overlapsWithInstalled(project: Project): Generator<Report> {
  const among = skillsOnMachine(project);
  if (among === skillsOf(project)) return;
  for (const skill of skillsOf(project)) {
    const rival = likeliestMixUp(project, skill, among);
    if (!rival || rival.skill.origin === 'project' || !overlaps(rival)) continue;
    const report = describe(skill, rival);
    const note = t(
      '{0} is installed on this machine, and is not part of the project.',
      printable(rival.skill.command),
    );
    yield { ...report, message: `${report.message} ${note}` };
  }
}

export const skillOverlap: Rule = {
  id: 'skill-overlap',
  severity: 'warning',
  documentation: `Two sibling skills whose descriptions say much the same, so that the model may choose either.

It is a warning where each description repeats most of the other. It is information where they only have much in
common, or where the other skill is your own or an installed plugin's. Reword one description, merge the skills, or
tell them apart with a sentence such as "For a one-off summary, use /send-summary."`,

  *check(project) {
    yield* reportPairs(project, (_, rival) => overlaps(rival), describe);
    yield* overlapsWithInstalled(project);
  },
};

import { t } from '@vscode/l10n';
import { documentOf, type Project } from '../../project/project';
import { floorFaults } from '../../skills/floor';
import { profilesOf, type Profile } from '../../skills/profiles';
import { skillsOf } from '../../skills/skill';
import type { Report } from '../rule';
import { related } from '../triggers/related';

const MOST_SEPARATE = 3;

/** The skills whose wording is worth advice: the model sees them, and they are not already told to rewrite it. */
export function adviceSubjects(project: Project): Profile[] {
  return profilesOf(skillsOf(project)).all.filter(({ skill }) =>
    floorFaults(documentOf(skill.file)).every(({ kind }) => kind === 'name'),
  );
}

/** Advice that fits many skills is about the team's habit, and is given once. A file asked for by name gets its own. */
export function onceIfHabit(project: Project, reports: readonly Report[]): readonly Report[] {
  const isAskedFor = ({ at }: Report): boolean => project.files.get(at.file)!.named === true;
  const [first, ...others] = reports.filter((report) => !isAskedFor(report));
  if (!first || others.length < MOST_SEPARATE) return reports;
  const message = `${first.message} ${t('The same goes for {0} other skills.', others.length)}`;
  const places = others.slice(0, MOST_SEPARATE).map(({ at }) => at);
  return [
    ...reports.filter(isAskedFor),
    { ...first, message, related: related(t('This is one of them.'), ...places) },
  ];
}

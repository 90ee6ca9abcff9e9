import { documentOf, type Project } from '../../project/project';
import { floorFaults } from '../../skills/floor';
import { profilesOf, type Profile } from '../../skills/profiles';
import { skillsOf } from '../../skills/skill';

/** The skills whose wording is worth advice: the model sees them, and they are not already told to rewrite it. */
export function adviceSubjects(project: Project): Profile[] {
  return profilesOf(skillsOf(project)).all.filter(({ skill }) =>
    floorFaults(documentOf(skill.file)).every(({ kind }) => kind === 'name'),
  );
}

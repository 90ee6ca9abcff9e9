import { t } from '@vscode/l10n';
import { groupBy } from '../../collections';
import { setValue } from '../../edit/edit';
import { documentOf, locateValue, type SourceFile } from '../../project/project';
import { commandsOf, skillsOf, type Skill } from '../../skills/skill';
import { printable, quote } from '../../text/display';
import { fix, type Report, type Rule } from '../rule';

function clash(skill: Skill, other: SourceFile, name: string): Report {
  const at = locateValue(other, ['name']);
  const describe = ({ path }: SourceFile): string =>
    t('{0} is also the name of {1}. Rename one of the two.', name, printable(path));
  return {
    at: locateValue(skill.file, ['name']),
    message: describe(other),
    related: [{ at, message: t('The other one with this name.') }],
    otherSide: () => ({ at, message: describe(skill.file) }),
  };
}

/** Each skill that repeats a name within one plugin or folder, with the skill that has the best claim to it. */
function repeats(skills: readonly Skill[], nameOf: (skill: Skill) => string): [Skill, Skill][] {
  const named = skills.filter((skill) => nameOf(skill) !== '');
  const groups = groupBy(
    named,
    (skill) => `${skill.scope}\0${skill.plugin ?? skill.bundle}\0${nameOf(skill).toLowerCase()}`,
  );
  return [...groups.values()].flatMap((group) => {
    const owner = group.find((skill) => skill.name === nameOf(skill)) ?? group[0]!;
    return group.flatMap((skill): [Skill, Skill][] => (skill === owner ? [] : [[skill, owner]]));
  });
}

export const skillDuplicateName: Rule = {
  id: 'skill-duplicate-name',
  severity: 'warning',
  documentation: `Two skills, or a skill and a command, with one name.

A name can lead to only one of them. It mostly comes from copying a skill's folder and leaving its \`name\` as it was.
Skills of different plugins may share a name.`,

  *check(project) {
    const skills = skillsOf(project);
    const sameFolder = new Map(repeats(skills, ({ name }) => name));
    // A command that speaks of a skill is a deliberate wrapper for it.
    const commands = new Map(
      commandsOf(project)
        .filter(({ file }) => !/skill|스킬/i.test(file.text))
        .map(({ scope, command, file }) => [scope + command, file]),
    );
    for (const skill of skills) {
      const other = sameFolder.get(skill)?.file ?? commands.get(skill.scope + skill.command);
      if (other) yield clash(skill, other, printable(skill.command));
    }
    for (const [skill, { file }] of repeats(skills, ({ fields }) => fields.name)) {
      if (sameFolder.has(skill)) continue;
      const edits = (): ReturnType<typeof setValue> => setValue(documentOf(skill.file), ['name'], skill.name);
      yield {
        ...clash(skill, file, quote(skill.fields.name)),
        fixes: () => [fix(t('Name it {0}', quote(skill.name)), skill.file.path, edits())],
      };
    }
  },
};

import { memoize } from '../collections';
import { commandNameOf, pluginOf, pluginsOf } from '../project/commands';
import { documentOf, filesOf, type Project, type SourceFile } from '../project/project';
import { readFields, type SkillFields } from './fields';
import { filesInUse, folderOf, placementOf, type Placement } from './placement';

export interface Skill extends Placement {
  readonly file: SourceFile;
  /** Its folder's name, by which the model knows it whatever the front matter says. */
  readonly name: string;
  /** What a user types: `/name` or `/plugin:name`. */
  readonly command: string;
  readonly plugin?: string;
  readonly fields: SkillFields;
}

export const fieldsOf = memoize((file: SourceFile) => readFields(documentOf(file)));

function readSkill(project: Project, file: SourceFile): Skill {
  const fields = fieldsOf(file);
  // A repository that is one skill has no folder in the path.
  const name = folderOf(file.path) || fields.name;
  const command = commandNameOf(project, file) ?? `/${name}`;
  return {
    file,
    name,
    command,
    plugin: pluginOf(project, file.path),
    fields,
    ...placementOf(project, file.path),
  };
}

const earlierReads = new WeakMap<
  SourceFile,
  { inputs: SourceFile[]; plugins: string; skills: readonly Skill[] }
>();

/**
 * In path order. It is the same array for every snapshot with the same skills,
 * so whatever is memoised on it outlives edits to other files.
 */
export const skillsOf = memoize((project: Project): readonly Skill[] => {
  const inputs = filesOf(project, 'skill');
  const plugins = [...pluginsOf(project)].join();
  const [first] = inputs;
  const earlier = first && earlierReads.get(first);
  if (
    earlier?.plugins === plugins &&
    earlier.inputs.length === inputs.length &&
    earlier.inputs.every((file, index) => file === inputs[index])
  )
    return earlier.skills;
  const skills = filesInUse(project, 'skill').map((file) => readSkill(project, file));
  if (first) earlierReads.set(first, { inputs, plugins, skills });
  return skills;
});

export function skillAt(project: Project, path: string): Skill | undefined {
  return skillsOf(project).find(({ file }) => file.path === path);
}

/** In lower case: its folder's name, with and without the plugin, and the one in its front matter. */
export function namesOf({ name, command, fields }: Skill): string[] {
  return [name, command.slice(1), fields.name].filter(Boolean).map((form) => form.toLowerCase());
}

export function isCalled(skill: Skill, name: string): boolean {
  return namesOf(skill).includes(name.normalize().trim().toLowerCase().replace(/^\//, ''));
}

/** Claude Code looks only one level below `.claude/skills/`. */
export function isUndiscovered({ file }: Skill): boolean {
  return /(^|\/)\.claude\/skills\/([^/]+\/){2,}SKILL\.md$/.test(file.path);
}

import { catalogueOf, findRunnable } from '../catalogue/catalogue';
import { ownRunnables, runnableAt } from '../catalogue/own';
import { filesInUse } from '../catalogue/placement';
import type { Runnable } from '../catalogue/runnable';
import { memoize } from '../collections';
import type { Project, SourceFile } from '../project/project';
import { composed } from '../text/fold';

/** A skill or command that has a file, and so a description. */
export interface Skill extends Runnable {
  readonly file: SourceFile;
}

const hasFile = (runnable: Runnable | undefined): runnable is Skill => runnable?.file !== undefined;

const inUse = new WeakMap<readonly Runnable[], Record<Runnable['kind'], readonly Skill[]>>();

function ownInUse(project: Project): Record<Runnable['kind'], readonly Skill[]> {
  const own = ownRunnables(project);
  if (!inUse.has(own)) {
    const read = (kind: Runnable['kind']): Skill[] =>
      filesInUse(project, kind)
        .map(({ path }) => runnableAt(project, path))
        .filter(hasFile);
    inUse.set(own, { skill: read('skill'), command: read('command') });
  }
  return inUse.get(own)!;
}

/** The project's own, in path order. It is the same array for as long as `ownRunnables` is. */
export function skillsOf(project: Project): readonly Skill[] {
  return ownInUse(project).skill;
}

export function commandsOf(project: Project): readonly Skill[] {
  return ownInUse(project).command;
}

const installedIn = memoize((catalogue: readonly Runnable[]): readonly Skill[] =>
  catalogue.filter(hasFile).filter(({ origin, modelMayCall }) => origin !== 'project' && modelMayCall),
);

/** The skills and commands that this machine shows the model beside the project's. */
export function installedSkills(project: Project): readonly Skill[] {
  return installedIn(catalogueOf(project));
}

const withInstalled = new WeakMap<readonly Skill[], readonly Skill[]>();

/** The project's skills and the installed ones, without commands. */
export function skillsOnMachine(project: Project): readonly Skill[] {
  const [own, installed] = [skillsOf(project), installedSkills(project)];
  if (installed.length === 0) return own;
  if (!withInstalled.has(installed))
    withInstalled.set(installed, [...own, ...installed.filter(({ kind }) => kind === 'skill')]);
  return withInstalled.get(installed)!;
}

export function skillAt(project: Project, path: string): Skill | undefined {
  return skillsOf(project).find(({ file }) => file.path === path);
}

/** As people may write it, in lower case: its folder's name, with and without the plugin, and its aliases. */
export function namesOf({ name, command, aliases }: Runnable): string[] {
  return [name, ...[command, ...aliases].map((form) => form.slice(1))].map((form) => form.toLowerCase());
}

export function isCalled(skill: Runnable, name: string): boolean {
  return namesOf(skill).includes(composed(name).trim().toLowerCase().replace(/^\//, ''));
}

/** The project's own come first, by any name that people write for them. */
export function skillCalled(project: Project, name: string): Runnable | undefined {
  const own = [...skillsOf(project), ...commandsOf(project)].find((skill) => isCalled(skill, name));
  return own ?? findRunnable(project, name.trim());
}

/** For a test case. An installed plugin's skill keeps its prefix, by which a machine without it knows to skip the case. */
export function shortName({ origin, kind, name, command }: Runnable): string {
  return origin === 'project' && kind === 'skill' ? name : command.slice(1);
}

/** What a skill's path says about who loads it, and along with which other skills. */
import { groupBy } from '../collections';
import { pluginOf } from '../project/commands';
import { filesOf, type Project, type SourceFile } from '../project/project';

export interface Placement {
  /** The folder, with its `/`, in which the skill applies. Empty for the whole project. */
  readonly scope: string;
  /** An example, a fixture or another agent's skill, which is never loaded with the project's own. */
  readonly apart: boolean;
}

const FIXTURE_FOLDER = /^[_.]*(tests?|fixtures?|test-?data|templates?|docs?)_*$/i;
const EXAMPLE_FOLDER = /^(examples?|samples?|demos?)$/i;
const OTHER_AGENT_FOLDER = /^\.(?!claude$)/;

export function folderOf(path: string): string {
  return (path.split('/').at(-2) ?? '').normalize();
}

/** The folders above `skills/`. Those below it are named by their subject: a skill may well be called "test". */
function outerFolders(path: string): string[] {
  const folders = path.split('/').slice(0, -1);
  return folders.includes('skills') ? folders.slice(0, folders.indexOf('skills')) : folders;
}

function isUnder(kind: RegExp, project: Project, path: string): boolean {
  return outerFolders(path).some((folder) => kind.test(folder) && folder !== pluginOf(project, path));
}

export function isExample(project: Project, path: string): boolean {
  return isUnder(EXAMPLE_FOLDER, project, path) || isUnder(FIXTURE_FOLDER, project, path);
}

/** A SKILL.md below another skill's folder is one of that skill's resources. */
function isResource({ files }: Project, path: string): boolean {
  const folders = path.split('/').slice(0, -2);
  const firstOwner = folders.indexOf('skills') + 1;
  return folders.some(
    (_, last) => last >= firstOwner && files.has(`${folders.slice(0, last + 1).join('/')}/SKILL.md`),
  );
}

export function placementOf(project: Project, path: string): Placement {
  const outer = outerFolders(path);
  const prefix = outer.map((folder) => `${folder}/`).join('');
  if (isExample(project, path) || outer.some((folder) => OTHER_AGENT_FOLDER.test(folder)))
    return { scope: prefix, apart: true };
  // The plugins of one repository are mostly installed together, so they all count for the whole project.
  return { scope: outer.at(-1) === '.claude' ? prefix.slice(0, -'.claude/'.length) : '', apart: false };
}

export function areSiblings(a: Placement, b: Placement): boolean {
  if (a.apart || b.apart) return a.scope === b.scope;
  return a.scope.startsWith(b.scope) || b.scope.startsWith(a.scope);
}

/**
 * The skill files, or sidecars, that are meant for use. Left out, unless asked for by name: fixtures, templates, documentation,
 * and the second sight of a skill that an installer has linked or copied.
 */
export function filesInUse(project: Project, kind: 'skill' | 'kiro-meta'): SourceFile[] {
  const meant = filesOf(project, kind).filter(
    ({ path, named }) => named || !(isUnder(FIXTURE_FOLDER, project, path) || isResource(project, path)),
  );
  const claimOf = ({ path, named }: SourceFile): number =>
    named ? 2 : placementOf(project, path).apart ? 0 : 1;
  const copies = groupBy(meant, ({ path, text }) => `${folderOf(path)}/${text}`);
  const kept = new Set([...copies.values()].map((same) => same.sort((a, b) => claimOf(b) - claimOf(a))[0]));
  return meant.filter((file) => kept.has(file));
}

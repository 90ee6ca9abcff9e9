/** What a file's path says about who loads it, and along with which other skills. */
import { groupBy, memoize } from '../collections';
import { valueAt } from '../document/document';
import type { FileKind } from '../project/file-kind';
import { documentOf, filesOf, type Project, type SourceFile } from '../project/project';
import { pluginNameIn, SHARED_SETTINGS } from './installed';
import { pluginAround } from './own-shelves';
import { fieldsIn, MARKETPLACE, marketplaceEntries, pluginShelf } from './plugin';
import { folderOf } from './shelf';

export interface Placement {
  /** The folder, with its `/`, in which the skill applies. Empty for the whole project. */
  readonly scope: string;
  /** An example, a fixture or another agent's skill, which is never loaded with the project's own. */
  readonly apart: boolean;
  /** What users install it with, apart from the project's other bundles: its plugin, or else its folder of skills. */
  readonly bundle?: string;
}

const IN_SKILL_FOLDER = /(^|\/)(SKILL\.md|kiro\.meta\.yaml)$/;
const TEST_FOLDER = /^[_.]*(tests?|fixtures?|test-?data)_*$/i;
const TEMPLATE_FOLDER = /^[_.]*((skill-)?templates?(-skill)?|docs?|i18n|l10n|locales?|translations?)_*$/i;
const EXAMPLE_FOLDER = /^(examples?|samples?|demos?)$/i;
const OTHER_AGENT_FOLDER = /^\.(?!claude$)/;
/** `archive`, `_deprecated`, `skills.bak`, `backup-2025-01`. */
const ARCHIVE_FOLDER =
  /^[_.]*((skills|commands|agents|claude)[-_.])?(archive[ds]?|attic|backups?|bak|deprecated|disabled|graveyard|legacy|obsolete|old|retired|trash|unused)([-_.](skills|commands|agents|v?\d.*))?_*$/i;

/** The folders above `skills/`. Those below it are named by their subject: a skill may well be called "test". */
function outerFolders(path: string): string[] {
  const folders = path.split('/').slice(0, -1);
  const inner = folders.findIndex((folder) => /^(skills|commands|agents)$/.test(folder));
  return inner < 0
    ? folders
    : folders.slice(0, folders.includes('skills') ? folders.indexOf('skills') : inner);
}

const publishedFolders = memoize(
  (marketplace: SourceFile) =>
    new Set(
      marketplaceEntries('', documentOf(marketplace).value).flatMap((entry) =>
        entry.isAtRoot ? pluginShelf('', entry.name, undefined, entry).skillFolders : (entry.folder ?? []),
      ),
    ),
);

/** How many of a path's folders lead to what the project's marketplace offers. Those are in use, by any name. */
function publishedDepth({ files }: Project, path: string): number {
  const marketplace = files.get(MARKETPLACE);
  if (!marketplace) return 0;
  const steps = path.split('/');
  return (
    1 +
    steps.findLastIndex((_, last) =>
      publishedFolders(marketplace).has(`${steps.slice(0, last + 1).join('/')}/`),
    )
  );
}

function isUnder(kind: RegExp, project: Project, path: string, folders = outerFolders(path)): boolean {
  return folders.some(
    (folder, depth) =>
      kind.test(folder) &&
      folder !== pluginAround(project, path)?.plugin &&
      depth >= publishedDepth(project, path),
  );
}

/** Claude Code loads commands and agents from any folder below theirs, but skills from no group folder. */
function isArchived(project: Project, path: string): boolean {
  const folders = IN_SKILL_FOLDER.test(path) ? path.split('/').slice(0, -2) : undefined;
  return isUnder(ARCHIVE_FOLDER, project, path, folders);
}

/** Nobody is meant to load it, and it may be broken on purpose. */
export function isOutOfUse(project: Project, path: string): boolean {
  return isUnder(TEST_FOLDER, project, path) || isArchived(project, path);
}

function isFixture(project: Project, path: string): boolean {
  return isOutOfUse(project, path) || isUnder(TEMPLATE_FOLDER, project, path);
}

export function isExample(project: Project, path: string): boolean {
  return isUnder(EXAMPLE_FOLDER, project, path) || isFixture(project, path);
}

/** A SKILL.md below another skill's folder is one of that skill's resources. */
function isResource({ files }: Project, path: string): boolean {
  if (!IN_SKILL_FOLDER.test(path)) return false;
  const folders = path.split('/').slice(0, -2);
  const firstOwner = folders.indexOf('skills') + 1;
  return folders.some(
    (_, last) => last >= firstOwner && files.has(`${folders.slice(0, last + 1).join('/')}/SKILL.md`),
  );
}

/** `ko/skills/x/` or `.cursor/skills/x/` below a folder that has `skills/x/`: a translation, a port or a build of it. */
function isRendition(project: Project, path: string): boolean {
  const outer = outerFolders(path);
  if (!IN_SKILL_FOLDER.test(path) || outer.at(-1) === '.claude') return false;
  if (pluginAround(project, path) || publishedDepth(project, path) > 0) return false;
  const rest = path.split('/').slice(outer.length);
  return outer.some((_, depth) =>
    [[], ['.claude']].some((home) =>
      project.files.has([...outer.slice(0, depth), ...home, ...rest].join('/')),
    ),
  );
}

export function isOtherAgents(path: string): boolean {
  return outerFolders(path).some((folder) => OTHER_AGENT_FOLDER.test(folder));
}

/** The plugins that the project's own settings turn on, for everyone who works in it. */
export const teamPlugins = memoize(({ files }: Project): readonly string[] => {
  const file = files.get(SHARED_SETTINGS);
  const plugins = fieldsIn(file && valueAt(documentOf(file).value, ['enabledPlugins']));
  return Object.keys(plugins).flatMap((id) => (plugins[id] ? pluginNameIn(id) : []));
});

export function placementOf(project: Project, path: string, plugin?: string): Placement {
  const outer = outerFolders(path);
  const prefix = outer.map((folder) => `${folder}/`).join('');
  if (isExample(project, path) || isOtherAgents(path) || isRendition(project, path))
    return { scope: prefix, apart: true, bundle: plugin };
  return {
    scope: outer.at(-1) === '.claude' ? prefix.slice(0, -'.claude/'.length) : '',
    apart: false,
    bundle: plugin !== undefined && teamPlugins(project).includes(plugin) ? undefined : plugin,
  };
}

export function areSiblings(a: Placement, b: Placement): boolean {
  if (a.bundle !== undefined && b.bundle !== undefined && a.bundle !== b.bundle) return false;
  if (a.apart || b.apart) return a.scope === b.scope;
  return a.scope.startsWith(b.scope) || b.scope.startsWith(a.scope);
}

/**
 * The files of a kind that are meant for use. Left out, unless asked for by name: fixtures, templates, documentation,
 * archives, renditions, and the second sight of a file that an installer has linked or copied.
 */
export function filesInUse(project: Project, kind: FileKind): SourceFile[] {
  const meant = filesOf(project, kind).filter(
    ({ path, named }) =>
      named || !(isFixture(project, path) || isResource(project, path) || isRendition(project, path)),
  );
  const claimOf = ({ path, named }: SourceFile): number =>
    named ? 2 : placementOf(project, path).apart ? 0 : 1;
  const copies = groupBy(meant, ({ path, text }) => `${folderOf(path)}/${path.replace(/^.*\//, '')}/${text}`);
  const kept = new Set([...copies.values()].map((same) => same.sort((a, b) => claimOf(b) - claimOf(a))[0]));
  return meant.filter((file) => kept.has(file));
}

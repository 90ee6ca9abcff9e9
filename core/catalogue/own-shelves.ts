/** The project's `.claude/` folders, and the plugins whose source it holds. */
import { memoize } from '../collections';
import { valueAt } from '../document/document';
import { documentOf, filesOf, type Disk, type Project } from '../project/project';
import { MANIFEST, MARKETPLACE, marketplaceEntries, pluginShelf } from './plugin';
import { claudeShelf, type Shelf } from './shelf';

export interface OwnShelf extends Shelf {
  /** Only an `*.oma.yaml` names this plugin. Its manifest is generated, and may list any folder. */
  readonly isGuessed?: boolean;
}

/** One folder may be several of a marketplace's plugins. */
export const pluginShelves = memoize((project: Project): readonly OwnShelf[] => {
  const manifestIn = (folder: string): unknown => {
    const file = project.files.get(folder + MANIFEST);
    return file && documentOf(file).value;
  };
  const shelves: OwnShelf[] = filesOf(project, 'marketplace')
    .flatMap((file) => marketplaceEntries(file.path.slice(0, -MARKETPLACE.length), documentOf(file).value))
    .flatMap((entry) =>
      entry.folder === undefined
        ? []
        : pluginShelf(entry.folder, entry.name, manifestIn(entry.folder), entry),
    );
  const taken = new Set(shelves.map(({ folder }) => folder));
  for (const file of filesOf(project, 'plugin-manifest', 'plugin-source')) {
    const isGuessed = file.kind === 'plugin-source';
    const folder = file.path.replace(/(\.claude-plugin\/)?[^/]*$/, '');
    const name = valueAt(documentOf(file).value, [isGuessed ? 'plugin' : 'name']);
    if (typeof name !== 'string' || taken.has(folder)) continue;
    taken.add(folder);
    shelves.push({ ...pluginShelf(folder, name, manifestIn(folder)), isGuessed });
  }
  return shelves;
});

/** The root's `.claude/` comes first. */
export function ownShelves(project: Project): OwnShelf[] {
  const folders = filesOf(project, 'skill', 'command').flatMap(
    ({ path }) => /^(?:.*\/)?\.claude\/(?=skills\/|commands\/)/.exec(path) ?? [],
  );
  return [...[...new Set(['.claude/', ...folders])].map(claudeShelf), ...pluginShelves(project)];
}

const byFolder = memoize(
  (project: Project) => new Map(pluginShelves(project).map((shelf) => [shelf.folder, shelf])),
);

/** The plugin in whose `skills/`, `commands/` or `agents/` a file lies, however deep. */
export function pluginAround(project: Project, path: string): OwnShelf | undefined {
  for (const { index } of path.matchAll(/(?<=^|\/)(skills|commands|agents)\//g)) {
    const shelf = byFolder(project).get(path.slice(0, index));
    if (shelf) return shelf;
  }
  return undefined;
}

/** The project's skill and command files, as folders that can be listed. */
export function ownFiles(project: Project): Disk {
  const folders = new Map<string, Set<string>>();
  for (const { path } of filesOf(project, 'skill', 'command')) {
    let folder = '';
    for (const name of path.split('/')) {
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(name));
      folder += `${name}/`;
    }
  }
  return { list: (folder) => [...(folders.get(folder) ?? [])], read: (path) => project.files.get(path) };
}

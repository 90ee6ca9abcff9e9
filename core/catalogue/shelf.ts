/** Where Claude Code looks for skills and commands, and what it calls the files that it finds there. */
import type { FileKind } from '../project/file-kind';
import type { Disk } from '../project/project';

/** The skills and commands of one `.claude/` folder or one plugin. Folders end in `/`, and a project's root is empty. */
export interface Shelf {
  readonly folder: string;
  readonly plugin?: string;
  /** Each holds one skill, or a folder for each of several. */
  readonly skillFolders: readonly string[];
  /** Folders and single files. */
  readonly commandPaths: readonly string[];
  /** Commands that a manifest names itself. One that it also spells out has no file. */
  readonly namedCommands?: readonly { readonly name: string; readonly path?: string }[];
}

/** A place where a file, if there is one, can be run. */
export interface Slot {
  readonly path?: string;
  readonly kind: Extract<FileKind, 'skill' | 'command'>;
  readonly plugin?: string;
  /** Without the plugin's prefix. */
  readonly name: string;
  /** A `name` in the front matter replaces the folder's. */
  readonly takesLabel?: boolean;
}

export const SKILL_FILE = 'SKILL.md';
/** Deeper than commands are nested, and it ends a loop of links. */
const COMMAND_DEPTH = 5;

export function claudeShelf(folder: string): Shelf {
  return { folder, skillFolders: [`${folder}skills/`], commandPaths: [`${folder}commands/`] };
}

export function commandOf({ plugin, name }: Pick<Slot, 'plugin' | 'name'>): string {
  return plugin === undefined ? `/${name}` : `/${plugin}:${name}`;
}

/** The name of the folder that holds a file. */
export function folderOf(path: string): string {
  return (path.split('/').at(-2) ?? '').normalize();
}

function skillsIn(disk: Disk, folder: string, plugin: string | undefined): Slot[] {
  const names = disk.list(folder);
  const slot = (path: string): Slot => ({ path, kind: 'skill', plugin, name: folderOf(path) });
  return plugin !== undefined && names.includes(SKILL_FILE)
    ? [{ ...slot(folder + SKILL_FILE), takesLabel: true }]
    : names.map((name) => slot(`${folder}${name}/${SKILL_FILE}`));
}

function commandsIn(disk: Disk, folder: string, plugin: string | undefined, above: string[] = []): Slot[] {
  const names = above.length < COMMAND_DEPTH ? disk.list(folder) : [];
  const slot = (file: string, steps: string[]): Slot => ({
    path: folder + file,
    kind: file === SKILL_FILE ? 'skill' : 'command',
    plugin,
    name: steps.join(':').normalize(),
  });
  // The other files of a skill's folder are its resources.
  if (above.length > 0 && names.includes(SKILL_FILE)) return [slot(SKILL_FILE, above)];
  return names.flatMap((name) =>
    name.endsWith('.md')
      ? slot(name, [...above, name.slice(0, -'.md'.length)])
      : commandsIn(disk, `${folder}${name}/`, plugin, [...above, name]),
  );
}

/** Of two with one name, the first counts. Only folders are listed; no file is read. */
export function slotsOn(
  disk: Disk,
  { folder, plugin, skillFolders, commandPaths, namedCommands = [] }: Shelf,
): Slot[] {
  const skills = skillFolders.flatMap((skillFolder) => skillsIn(disk, skillFolder, plugin));
  const isOneSkill = plugin !== undefined && skills.length === 0 && disk.list(folder).includes(SKILL_FILE);
  const command = (path: string | undefined, name: string): Slot => ({ path, kind: 'command', plugin, name });
  return [
    ...(isOneSkill ? skillsIn(disk, folder, plugin) : skills),
    ...commandPaths.flatMap((path) =>
      path.endsWith('.md') ? command(path, path.replace(/^.*\/|\.md$/g, '')) : commandsIn(disk, path, plugin),
    ),
    ...namedCommands.map(({ path, name }) => command(path, name)),
  ];
}

/** The skills and commands whose files are in the project. They are the same on every machine. */
import { memoize } from '../collections';
import { filesOf, type Disk, type Project, type SourceFile } from '../project/project';
import { ownFiles, ownShelves, pluginAround, pluginShelves, type OwnShelf } from './own-shelves';
import { placementOf, teamPlugins } from './placement';
import { readSlot, readSlots } from './read';
import { obstructed, type Runnable } from './runnable';
import { folderOf, SKILL_FILE, slotsOn, type Slot } from './shelf';

/** A plugin may keep its commands in a folder of any name, where discovery does not look. */
export function hasUndiscoveredCommands({ commandPaths, namedCommands = [] }: OwnShelf): boolean {
  const paths = [...commandPaths, ...namedCommands.flatMap(({ path }) => path ?? [])];
  return paths.some((path) => !/(^|\/)commands\//.test(path));
}

function withDisk({ machine }: Project, files: Disk): Disk {
  if (!machine?.claude) return files;
  const { disk, project } = machine.claude;
  return {
    list: (folder) => [...new Set([...files.list(folder), ...disk.list(project + folder)])],
    read: (path, kind) =>
      files.read(path, kind) ?? (kind === 'command' ? disk.read(project + path, kind) : undefined),
  };
}

function placed(project: Project, read: Runnable): Runnable {
  const runnable = { ...read, ...placementOf(project, read.file?.path ?? '', read.plugin) };
  return runnable.apart && read.plugin === undefined ? obstructed(runnable, 'misplaced') : runnable;
}

/** A skill on no shelf. One in a plain `skills/` folder is taken to be installed from there by other means. */
function stray(project: Project, file: SourceFile): Runnable {
  const { path } = file;
  const shelf = pluginAround(project, path);
  const name = folderOf(path);
  const slot: Slot = { path, kind: 'skill', plugin: shelf?.plugin, name, takesLabel: name === '' };
  const runnable = placed(project, readSlot(slot, file, 'project'));
  if (shelf) return shelf.isGuessed ? runnable : obstructed(runnable, 'unlisted');
  if (/(^|\/)\.claude\//.test(path)) return obstructed(runnable, 'misplaced');
  // Two such folders are mostly one set of skills, for two agents or in two languages.
  return { ...runnable, bundle: /^(.*?\/)??(skills\/|(?=[^/]*\/?SKILL\.md$))/.exec(path)![0] || './' };
}

function readOwn(project: Project): Runnable[] {
  const files = ownFiles(project);
  const shelved = ownShelves(project).flatMap((shelf) => {
    const disk = hasUndiscoveredCommands(shelf) ? withDisk(project, files) : files;
    return readSlots(disk, slotsOn(disk, shelf), 'project').map((read) => placed(project, read));
  });
  const seen = new Set(shelved.map(({ file }) => file));
  const strays = filesOf(project, 'skill').filter((file) => !seen.has(file));
  return [...shelved, ...strays.map((file) => stray(project, file))];
}

const earlierReads = new WeakMap<object, { inputs: unknown[]; own: readonly Runnable[] }>();

/** The same array for every snapshot with the same skills and commands, so what is memoised on it outlives other edits. */
export const ownRunnables = memoize((project: Project): readonly Runnable[] => {
  const files = filesOf(project, 'skill', 'command');
  const inputs = [project.machine, JSON.stringify([pluginShelves(project), teamPlugins(project)]), ...files];
  const key = files[0] ?? project;
  const earlier = earlierReads.get(key);
  if (
    earlier?.inputs.length === inputs.length &&
    earlier.inputs.every((input, index) => input === inputs[index])
  )
    return earlier.own;
  const own = readOwn(project);
  earlierReads.set(key, { inputs, own });
  return own;
});

const byPath = memoize(
  (own: readonly Runnable[]) => new Map(own.toReversed().map((one) => [one.file?.path, one])),
);

/** Of a file that several plugins share, the first. */
export function runnableAt(project: Project, path: string): Runnable | undefined {
  return byPath(ownRunnables(project)).get(path);
}

/** What the skill in this file's folder is called. A sidecar may have no SKILL.md beside it. */
export function skillBeside(project: Project, path: string): Pick<Runnable, 'plugin' | 'name'> {
  const skill = runnableAt(project, path.replace(/[^/]*$/, SKILL_FILE));
  return skill ?? { plugin: pluginAround(project, path)?.plugin, name: folderOf(path) };
}

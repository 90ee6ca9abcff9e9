/** Looks up one name for the hook, which has no time to read the whole catalogue. */
import type { ClaudeSetup, Disk, SourceFile } from '../project/project';
import { composed } from '../text/fold';
import { builtInCommand } from './built-in';
import { callerOf, type Caller } from './caller';
import { NO_FIELDS } from './fields';
import { installedPlugins, pluginNameIn, pluginsAmongSkills, settingsOf, type Settings } from './installed';
import { overridden, runnableIn, withSlash, type Runnable } from './runnable';
import { claudeShelf, commandOf, SKILL_FILE, slotsOn, type Shelf, type Slot } from './shelf';

/** The plugin that is installed under the command's prefix comes first, so the others are seldom read. */
function* pluginsFor(setup: ClaudeSetup, settings: Settings, command: string): Generator<Shelf> {
  const enabled = installedPlugins(setup, settings).filter((plugin) => plugin.enabled);
  const isNamed = ({ id }: { id: string }): number => Number(command.startsWith(`/${pluginNameIn(id)}:`));
  for (const plugin of enabled.sort((a, b) => isNamed(b) - isNamed(a))) yield plugin.shelf();
  yield* pluginsAmongSkills(setup);
}

/** Parsing front matter costs more than all the rest, so it is left out for a file without the key that matters. */
async function skim(slot: Slot, file: SourceFile): Promise<Runnable> {
  if (file.text.includes('disable-model-invocation'))
    return (await import('./read')).readSlot(slot, file, 'user');
  return runnableIn(slot, { ...NO_FIELDS, name: labelIn(file) }, 'user');
}

function labelIn({ text }: SourceFile): string {
  return composed(/^name: *["']?([^"'\r\n]*)/m.exec(text)?.[1]?.trim() ?? '');
}

async function find(disk: Disk, slots: readonly Slot[], command: string): Promise<Runnable | undefined> {
  for (const slot of slots) {
    const file = slot.path === undefined ? undefined : disk.read(slot.path, slot.kind);
    if (!file || (commandOf(slot) !== command && !command.endsWith(labelIn(file)))) continue;
    const runnable = await skim(slot, file);
    if (runnable.command === command || runnable.aliases.includes(command)) return runnable;
  }
  return undefined;
}

/** Lists only what is named like a part of the command, so that a thousand skills cost little more than one. */
function narrowed(disk: Disk, command: string): Disk {
  const isPart = (name: string): boolean =>
    name === SKILL_FILE || command.includes(composed(name.endsWith('.md') ? name.slice(0, -3) : name));
  return { ...disk, list: (folder) => disk.list(folder).filter(isPart) };
}

async function lookUp(
  setup: ClaudeSetup,
  command: string,
  settings: Settings,
): Promise<Runnable | undefined> {
  const { disk, config, project } = setup;
  const findOn = (shelves: readonly Shelf[], listing: Disk): Promise<Runnable | undefined> =>
    find(
      disk,
      shelves.flatMap((shelf) => slotsOn(listing, shelf)),
      command,
    );
  const byName = narrowed(disk, command);
  const shelves = [claudeShelf(config), claudeShelf(`${project}.claude/`)];
  const direct = (await findOn(shelves, byName)) ?? builtInCommand(command.slice(1));
  if (direct) return direct;

  const isBare = !command.includes(':');
  const plugins: Shelf[] = [];
  for (const shelf of pluginsFor(setup, settings, command)) {
    if (!isBare && !command.startsWith(`/${shelf.plugin}:`)) continue;
    const found = await findOn([shelf], byName);
    if (found) return found;
    plugins.push(shelf);
  }
  // Only an alias that differs from its file's name is left, and for that each file has to be read.
  return findOn(isBare ? [...shelves, ...plugins] : plugins, disk);
}

export async function whoMayRun(setup: ClaudeSetup, name: string): Promise<Caller> {
  const settings = settingsOf(setup);
  const found = await lookUp(setup, withSlash(name), settings);
  return callerOf(found && overridden(found, settings.skillOverrides.get(found.name)?.value));
}

/** Looks up one name for the hook, which has no time to read the whole catalogue. */
import type { ClaudeSetup, SourceFile } from '../project/project';
import { composed } from '../text/fold';
import { builtInCommand } from './built-in';
import { NO_FIELDS } from './fields';
import { installedPlugins, pluginNameIn, pluginsAmongSkills, settingsOf, type Settings } from './installed';
import { overridden, runnableIn, withSlash, type Runnable } from './runnable';
import { claudeShelf, commandOf, slotsOn, type Shelf, type Slot } from './shelf';

/** Who can run a skill or command. */
export type Caller = 'model' | 'user' | 'nobody';

/** The plugin that is installed under the command's prefix comes first, so the others are seldom read. */
function* pluginsFor(setup: ClaudeSetup, settings: Settings, command: string): Generator<Shelf> {
  const enabled = installedPlugins(setup, settings).filter((plugin) => plugin.enabled);
  const isNamed = ({ id }: { id: string }): number => Number(command.startsWith(`/${pluginNameIn(id)}:`));
  for (const plugin of enabled.sort((a, b) => isNamed(b) - isNamed(a))) yield plugin.shelf();
  yield* pluginsAmongSkills(setup);
}

function fileIn({ disk }: ClaudeSetup, { path, kind }: Slot): SourceFile | undefined {
  return path === undefined ? undefined : disk.read(path, kind);
}

async function parsed(slot: Slot, file: SourceFile): Promise<Runnable> {
  return (await import('./read')).readSlot(slot, file, 'user');
}

async function byName(
  setup: ClaudeSetup,
  slots: readonly Slot[],
  command: string,
): Promise<Runnable | undefined> {
  for (const slot of slots) {
    const file = commandOf(slot) === command ? fileIn(setup, slot) : undefined;
    if (!file) continue;
    // Parsing front matter costs more than all the rest, and few files have the key that matters.
    const runnable = file.text.includes('disable-model-invocation')
      ? await parsed(slot, file)
      : runnableIn(slot, NO_FIELDS, 'user');
    if (runnable.command === command) return runnable;
  }
  return undefined;
}

/** Only a file that keeps the model out is of interest, so no other is parsed. */
async function byAlias(
  setup: ClaudeSetup,
  slots: readonly Slot[],
  command: string,
  { skillOverrides }: Settings,
): Promise<Runnable | undefined> {
  const label = command.replace(/^\/([^:]*:)?/, '');
  for (const slot of slots) {
    const file = slot.kind === 'skill' || slot.plugin !== undefined ? fileIn(setup, slot) : undefined;
    if (!file || !(skillOverrides.has(slot.name) || file.text.includes('disable-model-invocation'))) continue;
    const runnable = composed(file.text).includes(label) ? await parsed(slot, file) : undefined;
    if (runnable && [runnable.command, ...runnable.aliases].includes(command)) return runnable;
  }
  return undefined;
}

async function lookUp(
  setup: ClaudeSetup,
  command: string,
  settings: Settings,
): Promise<Runnable | undefined> {
  const { disk, config, project } = setup;
  const slots = [config, `${project}.claude/`].flatMap((folder) => slotsOn(disk, claudeShelf(folder)));
  const direct = (await byName(setup, slots, command)) ?? builtInCommand(command.slice(1));
  if (direct) return direct;

  for (const shelf of pluginsFor(setup, settings, command)) {
    if (!command.includes(':')) slots.push(...slotsOn(disk, shelf));
    else if (command.startsWith(`/${shelf.plugin}:`)) {
      const inPlugin = slotsOn(disk, shelf);
      return (await byName(setup, inPlugin, command)) ?? byAlias(setup, inPlugin, command, settings);
    }
  }
  return command.includes(':') ? undefined : byAlias(setup, slots, command, settings);
}

/** A name that leads to nothing is left to the model, which knows of more than we do. */
export async function whoMayRun(setup: ClaudeSetup, name: string): Promise<Caller> {
  const settings = settingsOf(setup);
  const found = await lookUp(setup, withSlash(name), settings);
  if (!found) return 'model';
  const { obstacle, modelMayCall } = overridden(found, settings.skillOverrides.get(found.name)?.value);
  return obstacle ? 'nobody' : modelMayCall ? 'model' : 'user';
}

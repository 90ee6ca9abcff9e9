/** All that can be run in a project: its own skills and commands, the user's, installed plugins' and Claude Code's. */
import { groupBy, memoize } from '../collections';
import type { ClaudeSetup, Project } from '../project/project';
import { builtInCommands } from './built-in';
import { installedPlugins, pluginsAmongSkills, settingsOf } from './installed';
import { ownRunnables } from './own';
import { pluginShelves } from './own-shelves';
import { readSlots } from './read';
import { overridden, withSlash, type Runnable } from './runnable';
import { claudeShelf, slotsOn, type Shelf } from './shelf';

const builtIn = builtInCommands();

export const machineSettings = memoize(settingsOf);

export const pluginsOn = memoize((setup: ClaudeSetup) => installedPlugins(setup, machineSettings(setup)));

/** The user's own skills and commands, and those of the enabled plugins. */
const installedOn = memoize((setup: ClaudeSetup): readonly Runnable[] => {
  const plugins = pluginsOn(setup).filter(({ enabled }) => enabled);
  const shelves: Shelf[] = [
    claudeShelf(setup.config),
    ...pluginsAmongSkills(setup),
    ...plugins.map((plugin) => plugin.shelf()),
  ];
  return shelves.flatMap((shelf) =>
    readSlots(setup.disk, slotsOn(setup.disk, shelf), shelf.plugin === undefined ? 'user' : 'plugin'),
  );
});

/** Of two with one name, the first that can be run counts. */
function oneForEachName(runnables: readonly Runnable[]): Runnable[] {
  return [...groupBy(runnables, ({ command }) => command).values()].map(
    (same) => same.find(({ obstacle }) => obstacle !== 'misplaced' && obstacle !== 'unlisted') ?? same[0]!,
  );
}

const byCommand = (a: Runnable, b: Runnable): number =>
  Number(a.command > b.command) - Number(a.command < b.command);

const catalogues = new WeakMap<readonly Runnable[], readonly Runnable[]>();

/**
 * One for each name, with the project's own first. A plugin whose source is in the project hides its installed copy.
 * Without a machine, as for a git revision, there are only the project's and Claude Code's.
 */
export function catalogueOf(project: Project): readonly Runnable[] {
  const own = ownRunnables(project);
  if (!catalogues.has(own)) {
    const setup = project.machine?.claude;
    const ownPlugins = new Set(pluginShelves(project).map(({ plugin }) => plugin));
    const installed = setup ? installedOn(setup).filter(({ plugin }) => !ownPlugins.has(plugin)) : [];
    const overrides = setup && machineSettings(setup).skillOverrides;
    const all = oneForEachName([own, installed, builtIn].flatMap((part) => part.toSorted(byCommand)));
    catalogues.set(
      own,
      all.map((one) => overridden(one, overrides?.get(one.name)?.value)),
    );
  }
  return catalogues.get(own)!;
}

/** An alias gives way to a name, and reaches nothing if two plugins claim it. */
const byName = memoize((catalogue: readonly Runnable[]) => {
  const claims = catalogue.flatMap((runnable) => runnable.aliases.map((alias) => ({ alias, runnable })));
  const names = new Map<string, Runnable>();
  for (const [alias, claimants] of groupBy(claims, (claim) => claim.alias)) {
    const rivals = claimants.map(({ runnable }) => runnable);
    const inUse = rivals.filter(({ obstacle }) => !obstacle);
    const [first, second] = inUse.length > 0 ? inUse : rivals;
    if (first!.origin !== 'plugin' || second?.origin !== 'plugin') names.set(alias, first!);
  }
  for (const runnable of catalogue)
    if (!runnable.obstacle || (names.get(runnable.command)?.obstacle ?? !names.has(runnable.command)))
      names.set(runnable.command, runnable);
  return names;
});

/** By its name or an alias, with or without the slash. */
export function findRunnable(project: Project, name: string): Runnable | undefined {
  return byName(catalogueOf(project)).get(withSlash(name));
}

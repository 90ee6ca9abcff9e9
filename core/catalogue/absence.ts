/** Whether a name that is not in the catalogue is a fault, or only something that this machine cannot see. */
import { groupBy, memoize } from '../collections';
import { filesOf, type Project } from '../project/project';
import { PLUGIN } from '../registration/plugin';
import { didYouMean } from '../text/suggest';
import { catalogueOf, pluginsOn } from './catalogue';
import { pluginNameIn } from './installed';
import { hasUndiscoveredCommands } from './own';
import { pluginShelves } from './own-shelves';
import { teamPlugins } from './placement';
import { withSlash, type Runnable } from './runnable';

/** `/oma:` for `/oma:autopilot`, and `/` for `/deploy`. */
export function namespaceOf(command: string): string {
  return command.slice(0, command.indexOf(':') + 1) || '/';
}

/** For each prefix, its commands by the rest of their names. */
const byNamespace = memoize((catalogue: readonly Runnable[]) => {
  const groups = [...groupBy(catalogue, ({ command }) => namespaceOf(command))];
  return new Map(
    groups.map(([namespace, all]) => [
      namespace,
      new Map(all.map((one) => [one.command.slice(namespace.length), one])),
    ]),
  );
});

/** A table is checked again at each keystroke, so each guess is made once. */
const guesser = memoize((catalogue: readonly Runnable[]) => {
  const byName = groupBy(
    catalogue.filter(({ origin, obstacle }) => origin !== 'built-in' && !obstacle),
    ({ name }) => name,
  );
  const guesses = new Map<string, Runnable | undefined>();
  return (command: string): Runnable | undefined => {
    if (!guesses.has(command)) {
      const namespace = namespaceOf(command);
      const [typed, siblings] = [command.slice(namespace.length), byNamespace(catalogue).get(namespace)];
      guesses.set(command, byName.get(typed)?.[0] ?? siblings?.get(didYouMean(typed, siblings.keys()) ?? ''));
    }
    return guesses.get(command);
  };
});

/** The command that a name is most likely a slip for. A plugin's may be written without its prefix. */
export function likelyMeant(project: Project, name: string): Runnable | undefined {
  return guesser(catalogueOf(project))(withSlash(name));
}

/** Whether the project's settings enable a plugin that is not here. Our own has no skills. */
const lacksTeamPlugin = memoize((project: Project): boolean => {
  const setup = project.machine?.claude;
  const isHere = (name: string): boolean =>
    pluginShelves(project).some(({ plugin }) => plugin === name) ||
    (setup !== undefined && pluginsOn(setup).some(({ id }) => pluginNameIn(id) === name));
  return teamPlugins(project).some((name) => name !== PLUGIN && !isHere(name));
});

function mayBeInUnreadFolder(project: Project, command: string): boolean {
  return filesOf(project, 'unread-folder').some(({ path }) => {
    const steps = command.slice(1).replaceAll(':', '/');
    return [`.claude/skills/${steps}/`, `.claude/commands/${steps}`].some((place) => place.startsWith(path));
  });
}

/** Whether the name may belong to something that other machines have, such as a plugin that is not installed here. */
export function mayExistElsewhere(project: Project, name: string): boolean {
  const command = withSlash(name);
  const namespace = namespaceOf(command);
  const known = byNamespace(catalogueOf(project));
  if (mayBeInUnreadFolder(project, command)) return true;
  if (namespace !== '/') {
    const shelf = pluginShelves(project).find(({ plugin }) => `/${plugin}:` === namespace);
    return (
      !known.has(namespace) || (!project.machine && shelf !== undefined && hasUndiscoveredCommands(shelf))
    );
  }
  // A plugin's skill also answers to its bare name.
  return lacksTeamPlugin(project);
}

/** Whether the project has commands of its own with this prefix. If not, a table may be meant for any set-up. */
export function definesNamespace(project: Project, name: string): boolean {
  const siblings = byNamespace(catalogueOf(project)).get(namespaceOf(withSlash(name)));
  // The project's own come first.
  const [first] = siblings?.values() ?? [];
  return first?.origin === 'project';
}

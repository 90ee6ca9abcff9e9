/** Whether a name that is not in the catalogue is a fault, or only something that this machine cannot see. */
import { groupBy, memoize } from '../collections';
import { filesOf, type Project } from '../project/project';
import { didYouMean } from '../text/suggest';
import { catalogueOf } from './catalogue';
import { hasUndiscoveredCommands } from './own';
import { pluginShelves } from './own-shelves';
import { teamPlugins } from './placement';
import { withSlash, type Runnable } from './runnable';

/** `/oma:` for `/oma:autopilot`, and `/` for `/deploy`. */
export function namespaceOf(command: string): string {
  return command.slice(0, command.indexOf(':') + 1) || '/';
}

const byNamespace = memoize((catalogue: readonly Runnable[]) =>
  groupBy(catalogue, ({ command }) => namespaceOf(command)),
);

/** The command that a name is most likely a slip for. A plugin's may be written without its prefix. */
export function likelyMeant(project: Project, name: string): Runnable | undefined {
  const command = withSlash(name);
  const namespace = namespaceOf(command);
  const typed = command.slice(namespace.length);
  const siblings = byNamespace(catalogueOf(project)).get(namespace) ?? [];
  const names = new Map(siblings.map((one) => [one.command.slice(namespace.length), one]));
  return (
    catalogueOf(project).find((one) => one.name === typed && !one.obstacle) ??
    names.get(didYouMean(typed, names.keys()) ?? '')
  );
}

function mayBeInUnreadFolder(project: Project, command: string): boolean {
  const steps = command.slice(1).replaceAll(':', '/');
  const places = [`.claude/skills/${steps}/`, `.claude/commands/${steps}`];
  return filesOf(project, 'unread-folder').some(({ path }) => places.some((place) => place.startsWith(path)));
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
  return teamPlugins(project).some((plugin) => !known.has(`/${plugin}:`));
}

/** Whether the project has commands of its own with this prefix. If not, a table may be meant for any set-up. */
export function definesNamespace(project: Project, name: string): boolean {
  const siblings = byNamespace(catalogueOf(project)).get(namespaceOf(withSlash(name)));
  return siblings?.some(({ origin }) => origin === 'project') ?? false;
}

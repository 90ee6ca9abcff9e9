/** What triggers can be drafted for, and the keywords that each would like to have. */
import { mayExistElsewhere } from '../catalogue/absence';
import { catalogueOf, findRunnable } from '../catalogue/catalogue';
import { installedPlugins } from '../catalogue/installed';
import { withSlash, type Runnable } from '../catalogue/runnable';
import { groupBy } from '../collections';
import { documentOf, type ClaudeSetup, type Project } from '../project/project';
import { commandsOf, namesOf, skillsOf } from '../skills/skill';
import { readPluginSource } from '../tables/sources';
import { commandName } from '../triggers/command';
import { isValid, type Trigger } from '../triggers/trigger';
import { acronymOf, explicitNames, nameShortener, ownNames, qualifiedName } from './names';
import { listedPhrases, quotedPhrases } from './phrases';

/** Claude Code lists any file in these folders, also a page about them or a blank to copy. */
const NO_WORKFLOW = /(^|:)(README([._].*)?|TEMPLATE|_+template|template-skill|skill-template)$/;

export interface Offer {
  readonly command: string;
  readonly origin: Exclude<Runnable['origin'], 'built-in'>;
  readonly plugin?: string;
  readonly runnable?: Runnable;
  /** The trigger that an installed plugin ships for it. */
  readonly shipped?: Trigger;
  /** Keywords, by the strength of their claim. */
  readonly names: readonly string[];
  readonly phrases: readonly string[];
  /** The first of these lists that has a free keyword is used, if nothing else is left. */
  readonly fallbacks: readonly (readonly string[])[];
}

/** The name that Claude Code knows it by, without arguments. */
export function canonicalCommand(project: Project, command: string): string {
  const name = commandName(command);
  return findRunnable(project, name)?.command ?? withSlash(name);
}

function shippedOffers(project: Project, setup: ClaudeSetup): Offer[] {
  const shelves = installedPlugins(setup).flatMap((plugin) => (plugin.enabled ? plugin.shelf() : []));
  return shelves.flatMap(({ folder, plugin }) =>
    setup.disk
      .list(folder)
      .flatMap(
        (name) => (/\.oma\.ya?ml$/.test(name) && setup.disk.read(folder + name, 'plugin-source')) || [],
      )
      .flatMap((file) => (documentOf(file).error ? [] : readPluginSource(file).triggers))
      .filter(isValid)
      .flatMap((shipped): Offer[] => {
        const { command, keywords } = shipped;
        const runnable = findRunnable(project, commandName(command));
        if (runnable ? runnable.obstacle : !mayExistElsewhere(project, commandName(command))) return [];
        return [
          {
            command,
            origin: 'plugin',
            plugin,
            runnable,
            shipped,
            names: keywords,
            phrases: [],
            fallbacks: [],
          },
        ];
      }),
  );
}

/** The project's own first, with skills before commands. */
export function offersIn(project: Project): Offer[] {
  const own = [...skillsOf(project), ...commandsOf(project)].flatMap(({ command, apart }) =>
    apart ? [] : (findRunnable(project, command) ?? []),
  );
  const installed = ['plugin', 'user'].flatMap((from) =>
    catalogueOf(project).filter(({ origin }) => origin === from),
  );
  // In a table, what follows a space is the command's arguments.
  const runnables = [...new Set([...own, ...installed])].filter(
    ({ obstacle, command }) => !obstacle && !/\s/.test(command) && !NO_WORKFLOW.test(command.slice(1)),
  );
  const allNames = new Set(runnables.flatMap(namesOf));
  const offers = [...groupBy(runnables, ({ origin, plugin }) => origin + plugin).values()].flatMap(
    (siblings) => {
      const shorten = nameShortener(siblings);
      return siblings.map((runnable): Offer => ({
        command: runnable.command,
        origin: runnable.origin as Offer['origin'],
        plugin: runnable.plugin,
        runnable,
        names: ownNames(runnable),
        phrases: [
          ...shorten(runnable),
          ...acronymOf(runnable),
          ...quotedPhrases(runnable, allNames),
          ...listedPhrases(runnable),
        ],
        fallbacks: [qualifiedName(runnable), explicitNames(runnable), [runnable.command]],
      }));
    },
  );
  const setup = project.machine?.claude;
  const shipped = setup ? shippedOffers(project, setup) : [];
  // An author's own trigger says more than a name does.
  const isShipped = new Set(shipped.map(({ runnable }) => runnable));
  return [
    ...shipped,
    ...offers.filter(({ runnable, origin }) => origin === 'project' || !isShipped.has(runnable)),
  ];
}

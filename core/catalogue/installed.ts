/** What one machine adds to a project: its settings, and the plugins that are installed there. */
import type { ClaudeSetup } from '../project/project';
import {
  fieldsIn,
  MANIFEST,
  MARKETPLACE,
  marketplaceEntries,
  pluginShelf,
  type MarketplaceEntry,
} from './plugin';
import type { Shelf } from './shelf';

export const SHARED_SETTINGS = '.claude/settings.json';

interface Setting {
  readonly value: unknown;
  /** It comes from the project's own settings, and so holds for the whole team. */
  readonly shared: boolean;
}

export interface Settings {
  /** By `<name>@<marketplace>`. */
  readonly enabledPlugins: ReadonlyMap<string, Setting>;
  /** By a skill's name. They do not apply to a plugin's skills. */
  readonly skillOverrides: ReadonlyMap<string, Setting>;
}

export interface InstalledPlugin {
  /** `<name>@<marketplace>`. */
  readonly id: string;
  readonly enabled: boolean;
  /** Its `folder` is the one that the plugin runs from. Several files are read for it. */
  shelf(): Shelf;
}

/** Strict JSON, as Claude Code reads it. A broken file counts as empty there too. */
function readJson({ disk }: ClaudeSetup, path: string): Record<string, unknown> {
  try {
    return fieldsIn(JSON.parse(disk.read(path, 'settings')?.text ?? '{}'));
  } catch {
    return {};
  }
}

export function settingsOf(setup: ClaudeSetup): Settings {
  const { config, project, managedSettings } = setup;
  const shared = project + SHARED_SETTINGS;
  const weakestFirst = [
    `${config}settings.json`,
    shared,
    `${project}.claude/settings.local.json`,
    managedSettings,
  ];
  const layers = weakestFirst.map((path) => ({ path, fields: readJson(setup, path) }));
  const merged = (key: string): Map<string, Setting> =>
    new Map(
      layers.flatMap(({ path, fields }) =>
        Object.entries(fieldsIn(fields[key])).map(([name, value]) => [
          name,
          { value, shared: path === shared },
        ]),
      ),
    );
  return { enabledPlugins: merged('enabledPlugins'), skillOverrides: merged('skillOverrides') };
}

export function asFolder(path: string): string {
  return path.replaceAll('\\', '/').replace(/\/?$/, '/');
}

export function pluginNameIn(id: string): string {
  return id.split('@', 1)[0]!;
}

/** Those that are installed for the user or for this project. */
export function installedPlugins(
  setup: ClaudeSetup,
  { enabledPlugins } = settingsOf(setup),
): InstalledPlugin[] {
  const folder = `${setup.config}plugins/`;
  const marketplaces = new Map<string, { entries: MarketplaceEntry[]; runsInPlace: boolean }>();

  function shelfOf(id: string, installPath: string): Shelf {
    const [name = '', from = ''] = id.split('@');
    if (!marketplaces.has(from)) {
      const { installLocation, source } = fieldsIn(readJson(setup, `${folder}known_marketplaces.json`)[from]);
      const root = typeof installLocation === 'string' ? asFolder(installLocation) : undefined;
      marketplaces.set(from, {
        entries: root ? marketplaceEntries(root, readJson(setup, root + MARKETPLACE)) : [],
        runsInPlace: fieldsIn(source).source === 'directory',
      });
    }
    const { entries, runsInPlace } = marketplaces.get(from)!;
    const entry = entries.find((candidate) => candidate.name === name);
    const root = (runsInPlace ? entry?.folder : undefined) ?? asFolder(installPath);
    return pluginShelf(root, name, readJson(setup, root + MANIFEST), entry);
  }

  const { plugins } = readJson(setup, `${folder}installed_plugins.json`);
  return Object.entries(fieldsIn(plugins)).flatMap(([id, records]) => {
    const installs = [records].flat().map(fieldsIn);
    const { installPath } =
      installs.find(
        ({ projectPath }) => typeof projectPath === 'string' && asFolder(projectPath) === setup.project,
      ) ??
      installs.find(({ projectPath }) => projectPath === undefined) ??
      {};
    if (typeof installPath !== 'string') return [];
    return { id, enabled: Boolean(enabledPlugins.get(id)?.value), shelf: () => shelfOf(id, installPath) };
  });
}

/** The plugins that are folders among the user's skills. */
export function pluginsAmongSkills(setup: ClaudeSetup): Shelf[] {
  const skills = `${setup.config}skills/`;
  return setup.disk.list(skills).flatMap((name) => {
    const manifest = readJson(setup, `${skills}${name}/${MANIFEST}`);
    return manifest.name === undefined ? [] : pluginShelf(`${skills}${name}/`, name, manifest);
  });
}

/** What `plugin.json` and `marketplace.json` say about where a plugin's skills and commands are. */
import { isRecord, stringsOf } from '../collections';
import { composed } from '../text/fold';
import type { Shelf } from './shelf';

export const MANIFEST = '.claude-plugin/plugin.json';
export const MARKETPLACE = '.claude-plugin/marketplace.json';

export interface MarketplaceEntry {
  readonly name: string;
  /** Its place under `plugins`. */
  readonly index: number;
  /** Absent for a plugin that is fetched from elsewhere. */
  readonly folder?: string;
  /** The plugin's folder is the whole marketplace, which other entries may share. */
  readonly isAtRoot: boolean;
  readonly fields: Readonly<Record<string, unknown>>;
}

export function fieldsIn(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

/** A Markdown or JSON file, or else a folder. `undefined` for a path that leads out, which Claude Code refuses. */
export function pathBelow(folder: string, written: string): string | undefined {
  const steps = written.split('/').filter((step) => step !== '' && step !== '.');
  if (steps.includes('..') || written.includes('\\')) return undefined;
  return folder + (/\.(md|json)$/.test(written) ? steps.join('/') : steps.map((step) => `${step}/`).join(''));
}

export function marketplaceEntries(root: string, marketplace: unknown): MarketplaceEntry[] {
  const { plugins, metadata } = fieldsIn(marketplace);
  const { pluginRoot } = fieldsIn(metadata);
  return (Array.isArray(plugins) ? plugins.map(fieldsIn) : []).flatMap((fields, index) => {
    const { name, source } = fields;
    if (typeof name !== 'string') return [];
    if (typeof source !== 'string') return { name, index, fields, isAtRoot: false };
    const isBare = typeof pluginRoot === 'string' && !source.startsWith('.');
    const folder = pathBelow(root, isBare ? `${pluginRoot}/${source}` : source);
    return { name, index, fields, folder, isAtRoot: folder === root };
  });
}

/** The manifest's name comes before the one that the plugin is installed by. */
export function pluginShelf(
  folder: string,
  name: string,
  manifest: unknown,
  entry?: MarketplaceEntry,
): Shelf {
  const [own, listed] = [fieldsIn(manifest), entry?.fields ?? {}];
  const paths = (value: unknown): string[] =>
    stringsOf([value].flat()).flatMap((path) => pathBelow(folder, path) ?? []);
  const picksSkills = entry?.isAtRoot && listed.skills !== undefined;
  return {
    folder,
    plugin: composed(typeof own.name === 'string' ? own.name : name),
    skillFolders: [...paths(picksSkills ? [] : 'skills'), ...paths(own.skills), ...paths(listed.skills)],
    commandPaths: [...paths(own.commands ?? 'commands'), ...paths(listed.commands)],
    namedCommands: Object.entries({ ...fieldsIn(own.commands), ...fieldsIn(listed.commands) }).map(
      ([command, fields]) => ({ name: command, path: paths(fieldsIn(fields).source)[0] }),
    ),
  };
}

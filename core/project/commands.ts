import { memoize } from '../collections';
import { valueAt } from '../document/document';
import { documentOf, filesOf, type Project, type SourceFile } from './project';

/** A slash command that exists in the project, as a command file or as a skill. */
export interface KnownCommand {
  readonly name: string;
  readonly file: SourceFile;
}

/** Plugin names by the path prefix of their files: `plugins/aidlc/`, or empty at the root. */
export const pluginsOf = memoize((project: Project) => {
  const plugins = new Map<string, string>();
  for (const file of filesOf(project, 'plugin-source', 'plugin-manifest')) {
    const name = valueAt(documentOf(file).value, [file.kind === 'plugin-source' ? 'plugin' : 'name']);
    if (typeof name === 'string') plugins.set(file.path.replace(/(\.claude-plugin\/)?[^/]*$/, ''), name);
  }
  return plugins;
});

/** The plugin that a skill or command file belongs to, if any. */
export function pluginOf(project: Project, path: string): string | undefined {
  for (const { index } of path.matchAll(/(?<=^|\/)(skills|commands)\//g)) {
    const plugin = pluginsOf(project).get(path.slice(0, index));
    if (plugin !== undefined) return plugin;
  }
  return undefined;
}

/** What a user types to run a command file, a skill, or the skill that a sidecar belongs to. */
export function commandNameOf(project: Project, { kind, path }: SourceFile): string | undefined {
  const plugin = pluginOf(project, path);
  const prefix = plugin === undefined ? '/' : `/${plugin}:`;
  if (kind !== 'command') {
    const folder = path.split('/').at(-2);
    return folder && prefix + folder.normalize();
  }
  const pattern =
    plugin === undefined ? /(?:^|\/)\.claude\/commands\/(.+)\.md$/ : /(?:^|\/)commands\/(.+)\.md$/;
  const name = pattern.exec(path)?.[1];
  return name && prefix + name.replaceAll('/', ':').normalize();
}

export const knownCommands = memoize((project: Project): ReadonlyMap<string, KnownCommand> => {
  const commands = new Map<string, KnownCommand>();
  for (const file of filesOf(project, 'command', 'skill')) {
    const name = commandNameOf(project, file);
    if (name) commands.set(name, { name, file });
  }
  return commands;
});

/** Also finds a plugin's skill by its bare name, and a command written without its slash. */
export function findCommand(project: Project, name: string): KnownCommand | undefined {
  const wanted = name.normalize().replace(/^\/?/, '/');
  return knownCommands(project).get(wanted) ?? byBareName(project).get(wanted);
}

const byBareName = memoize((project: Project) => {
  const inPlugins = [...knownCommands(project).values()].filter(({ file }) => pluginOf(project, file.path));
  return new Map(inPlugins.map((command) => [command.name.replace(/^\/[^:]*:/, '/'), command]));
});

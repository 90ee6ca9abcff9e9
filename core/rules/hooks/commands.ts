import { commandOf } from '../../claude-settings/entries';
import { splitPaths, type Places, type Script } from '../../claude-settings/shell-command';
import { memoize, stringsOf } from '../../collections';
import { locateValue, type Location, type Project, type SourceFile } from '../../project/project';
import type { Span } from '../../text/span';
import { inString, type StringSource } from './in-string';
import { hooksOf } from './scope';

export interface HookCommand {
  readonly file: SourceFile;
  /** As shell code. */
  readonly text: string;
  readonly places: Places;
  /** The file is one person's, so what is missing on this machine is missing for all who use it. */
  readonly personal: boolean;
  locate(span: Span): Location;
  /** Absent for a hook with `args`, which no shell reads and whose `text` is not written anywhere. */
  readonly source?: StringSource;
}

const MAX_LENGTH = 20_000;

function settingOf(
  { machine }: Project,
  { path, kind }: SourceFile,
): Pick<HookCommand, 'places' | 'personal'> {
  if (!machine) return { places: {}, personal: false };
  const HOME = machine.home;
  const owner = /^(.*)\/(?:\.claude|\.claude-plugin|hooks)\/[^/]*$/s.exec(`${machine.root}/${path}`)?.[1];
  if (kind !== 'settings') return { places: { HOME, CLAUDE_PLUGIN_ROOT: owner }, personal: false };
  // The user's own settings serve every project.
  if (owner === HOME) return { places: { HOME }, personal: true };
  return { places: { HOME, CLAUDE_PROJECT_DIR: owner }, personal: path.endsWith('.local.json') };
}

const asWord = (argument: string): string => `"${argument.replace(/["\\`]/g, '\\$&')}"`;

/** The commands that are, or can be written as, POSIX shell code. */
export const commandsOf = memoize((project: Project): readonly HookCommand[] =>
  hooksOf(project).flatMap(({ entry, ...place }): HookCommand | [] => {
    const { file } = place;
    const command = commandOf(entry);
    if (!command || command.length > MAX_LENGTH || entry.value.shell === 'powershell') return [];
    const path = [...entry.path, 'command'];
    const common = { file, ...settingOf(project, file) };
    if (entry.value.args !== undefined) {
      const text = [command, ...stringsOf(entry.value.args)].map(asWord).join(' ');
      return { ...common, text, locate: () => locateValue(file, path) };
    }
    const source = inString(place, path);
    return { ...common, text: command, source, locate: (span) => source.locate(span) };
  }),
);

export const isRelative = ({ path }: Script): boolean => !/^([a-z]:)?[\\/]/i.test(path);

/** A script outside the project may be on a teammate's machine only. */
export function isCheckedHere(script: Script, { personal }: HookCommand): boolean {
  return personal || isRelative(script) || (script.base?.startsWith('CLAUDE_') ?? false);
}

export function writtenPath({ start, end }: Script, { text }: HookCommand): string {
  return text.slice(start, end).replaceAll('"', '');
}

/** `undefined` where that cannot be told. A relative path starts at the folder that Claude Code was launched in. */
export function placeOfScript(
  script: Script,
  { places }: HookCommand,
  { machine }: Project,
): string | undefined {
  // On Windows, only Git Bash knows where /usr or /c is.
  if (script.path.startsWith('/') && !machine?.root.startsWith('/')) return undefined;
  if (!isRelative(script)) return script.path;
  return places.CLAUDE_PROJECT_DIR && `${places.CLAUDE_PROJECT_DIR}/${script.path}`;
}

export function scriptExists(script: Script, command: HookCommand, project: Project): boolean | undefined {
  const path = placeOfScript(script, command, project);
  return path === undefined ? undefined : project.machine?.exists(path);
}

/** A file whose path has a space and no quotes. */
export function splitScript(command: HookCommand, project: Project): Script | undefined {
  return splitPaths(command.text, command.places).find((script) => scriptExists(script, command, project));
}

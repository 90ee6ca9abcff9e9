/** Which entries of a settings file run our hook, and whose they are. Several machines may share the file. */
import { commandOf, entriesOf, type HookEntry } from '../claude-settings/entries';
import { knownWords, type Places } from '../claude-settings/shell-command';
import { stringsOf } from '../collections';
import { FOLDER, LAUNCHER } from './files';
import { isHookCommand, shellQuote } from './launcher';

export interface Machine {
  /** Our folder, with `/` separators. */
  readonly folder: string;
  readonly places: Places;
  /** Also for another path that leads to it. */
  isOwnFolder(path: string): boolean;
}

const ABSOLUTE = '^(?:[A-Za-z]:)?/';
const MENTIONS_LAUNCHER = new RegExp(`/${FOLDER}/${LAUNCHER}\\b`);
const LAUNCHER_PATH = new RegExp(`(${ABSOLUTE}.*/${FOLDER})/${LAUNCHER}$`, 's');
const PROGRAM_PATH = new RegExp(`(${ABSOLUTE}.*/${FOLDER})/(?:hook\\.js|native/[^/]+/[^/]+)$`, 's');
/** As in `npx oma-triggers hook` and `node node_modules/oma-triggers/dist/hook.js`. */
const RUNS_HOOK = new RegExp(`${FOLDER}\\S*[\\s/\\\\](?:(?:oma-)?hook|${LAUNCHER})\\b`);

const argumentsOf = (entry: HookEntry): string[] => stringsOf(entry.value.args);

export const needsShell = (entry: HookEntry): boolean => !Array.isArray(entry.value.args);

/** Whether an entry runs our hook in any way, also one that someone wrote by hand. */
export function runsHook(entry: HookEntry): boolean {
  return RUNS_HOOK.test([commandOf(entry), ...argumentsOf(entry)].join(' '));
}

/** The folder that an entry of `register` leads to, and the word that names it. */
function targetOf(entry: HookEntry, places: Places): { folder: string; word: string } | undefined {
  const command = commandOf(entry);
  if (needsShell(entry) && !MENTIONS_LAUNCHER.test(command)) return undefined;
  const [pattern, words] = needsShell(entry)
    ? [
        LAUNCHER_PATH,
        knownWords(command, places).map(({ path, start, end }) => ({
          path,
          word: command.slice(start, end),
        })),
      ]
    : [PROGRAM_PATH, [command, ...argumentsOf(entry)].map((word) => ({ path: word, word }))];
  return words.flatMap(({ path, word }) => {
    const folder = pattern.exec(path)?.[1];
    return folder ? { folder, word } : [];
  })[0];
}

/** Written by `register` for this machine. One whose path leads nowhere that we can tell is ours to mend. */
export function isOurs(entry: HookEntry, machine: Machine): boolean {
  const target = targetOf(entry, machine.places);
  if (target) return machine.isOwnFolder(target.folder);
  return MENTIONS_LAUNCHER.test(commandOf(entry)) || isHookCommand(commandOf(entry));
}

export function isAnotherMachines(entry: HookEntry, machine: Machine): boolean {
  const target = targetOf(entry, machine.places);
  return target !== undefined && !machine.isOwnFolder(target.folder);
}

export function ourEntries(settings: unknown, machine: Machine): HookEntry[] {
  return entriesOf(settings).filter((entry) => isOurs(entry, machine));
}

/** The launcher's path as our entries spell it, which the user may have changed to start with `$HOME`. */
export function launcherWord(ours: readonly HookEntry[], { folder, places }: Machine): string {
  const usual = shellQuote(`${folder}/${LAUNCHER}`);
  const words = ours.filter(needsShell).flatMap((entry) => targetOf(entry, places)?.word ?? []);
  return words.find((word) => word !== usual) ?? usual;
}

/** Entries that someone wrote themselves, mostly in a project's settings. They are never run: they may be a stranger's. */
import { t } from '@vscode/l10n';
import { resolve } from 'node:path';
import { entriesOf, type HookEntry } from '../../../core/claude-settings/entries';
import { knownWords } from '../../../core/claude-settings/shell-command';
import { FOLDER } from '../../../core/registration/files';
import { isAnotherMachines, isOurs, runsHook } from '../../../core/registration/ownership';
import { quote, quoteAll } from '../../../core/text/display';
import { statOf } from '../../locations';
import { thisMachine } from '../paths';
import { findProgram } from '../programs';
import { failed, ok, type Check } from './check';
import { openAt, type Layer } from './layers';
import { PROMPT_EVENT, startOf, type Surroundings, type Way } from './way';

const OUR_FILE = /[\\/]((hook|cli)\.js|launch|oma-hook(\.exe)?|\.?bin[\\/]oma-triggers)$/;

/** A program or a file of ours that the entry needs, and that is not there. */
function missingFor(entry: HookEntry, folder = ''): string | undefined {
  const { command, args } = startOf(entry);
  const words = args
    ? [command, ...args].map((word) => word.replaceAll('${CLAUDE_PROJECT_DIR}', () => folder))
    : knownWords(command, { ...thisMachine().places, CLAUDE_PROJECT_DIR: folder }).map(({ path }) => path);
  return words.find((word, index) => {
    if (/[\\/]/.test(word)) return OUR_FILE.test(word) && !statOf(resolve(folder, word));
    // On Windows these are mostly scripts, which only a shell finds.
    return (
      index === 0 &&
      process.platform !== 'win32' &&
      ['node', 'npx', FOLDER].includes(word) &&
      !findProgram(word)
    );
  });
}

function checksOf(layer: Layer, entries: readonly HookEntry[], { folder, features }: Surroundings): Check[] {
  for (const entry of entries) {
    const missing = missingFor(entry, folder);
    if (missing === undefined) continue;
    const message = t('The entry in {0} needs {1}, which is not there.', layer.path, quote(missing));
    return [failed('entry', message, openAt(layer, [...entry.path, 'command']))];
  }
  const events = [...new Set(entries.map(({ event }) => event))];
  const present = ok(
    'entry',
    t(
      '{0} runs the hook for {1}. An entry written by hand is read, but not tried.',
      layer.path,
      quoteAll(events),
    ),
  );
  if (!features.includes('triggers') || events.includes(PROMPT_EVENT)) return [present];
  const message = t('{0} has no entry that runs the hook for {1}. Add one.', layer.path, quote(PROMPT_EVENT));
  return [failed('entry', message, openAt(layer, entries[0]!.path))];
}

export function waysByHand(surroundings: Surroundings): Way[] {
  const machine = thisMachine();
  return surroundings.layers.flatMap((layer) => {
    const isRegistered = (entry: HookEntry): boolean =>
      layer.scope === 'user' && (isOurs(entry, machine) || isAnotherMachines(entry, machine));
    const entries = entriesOf(layer.document.value).filter(
      (entry) => runsHook(entry) && !isRegistered(entry),
    );
    if (entries.length === 0) return [];
    return { kind: 'entry', layer, checks: layer.rejection ? [] : checksOf(layer, entries, surroundings) };
  });
}

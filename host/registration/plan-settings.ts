import { commandOf, type HookEntry } from '../../core/claude-settings/entries';
import { parseSettings, withEntries, withoutHooks } from '../../core/registration/edit-settings';
import { eventsNeeded, wantedGroups, type Choice } from '../../core/registration/groups';
import { detach, withOmaRestored } from '../../core/registration/oma-hook';
import { ourEntries } from '../../core/registration/ownership';
import { assertWritable } from '../write-text';
import { settingsPath, thisMachine } from './paths';
import { digestOf, type RegistrationRecord } from './record';
import {
  assertRoom,
  omaHooksIn,
  readSettings,
  textWithoutUs,
  unknownChoice,
  writeSettings,
  type Settings,
} from './settings-file';

export interface SettingsPlan {
  /** What `unregister` will need. */
  readonly undo: Pick<RegistrationRecord, 'original' | 'written' | 'replaced'>;
  readonly hadFile: boolean;
  readonly hadEntries: boolean;
  /** Left out, because Claude Code is too old for them. */
  readonly withheldEvents: readonly string[];
  /** What becomes of OMA's own prompt hook. */
  readonly oma: 'absent' | 'replaced' | 'conflict' | 'restored';
  /** Absent where the settings already say so. */
  readonly save?: () => void;
}

/** OMA's hook is off only while ours answers prompts in its place. */
function planOma(
  { document }: Settings,
  earlier: readonly object[],
  answersPrompts: boolean,
  replace: boolean,
): Pick<Settings, 'document'> & Pick<SettingsPlan, 'oma'> & Pick<RegistrationRecord, 'replaced'> {
  if (!answersPrompts) {
    const oma = earlier.length > 0 ? 'restored' : 'absent';
    return { document: withOmaRestored(document, earlier), replaced: [], oma };
  }
  const hooks = omaHooksIn(document.value);
  if (hooks.length === 0 || !replace)
    return { document, replaced: earlier, oma: hooks.length === 0 ? 'absent' : 'conflict' };
  const isOmas = (entry: HookEntry): boolean =>
    hooks.some((hook) => hook.event === entry.event && commandOf(hook) === commandOf(entry));
  const replaced = [...earlier, ...hooks.map(detach)];
  return { document: withoutHooks(document, isOmas), replaced, oma: 'replaced' };
}

/** Writes nothing, and throws whatever stands in the way. */
export function planSettings(
  choice: Choice,
  previous: RegistrationRecord | undefined,
  replaceOma: boolean,
): SettingsPlan {
  const settings = readSettings();
  const doubt = unknownChoice(settingsPath(), settings.document, choice.claudeVersion);
  if (doubt?.certain) throw doubt.error;
  const machine = thisMachine();
  const wanted = wantedGroups(settings.document.value, machine, choice);
  assertRoom(settings, wanted);

  const answersPrompts = choice.features.includes('triggers');
  const { document, replaced, oma } = planOma(settings, previous?.replaced ?? [], answersPrompts, replaceOma);
  const original = textWithoutUs(settings, previous);
  const { text } = withEntries(document, machine, wanted, parseSettings(original).value);
  const hadFile = settings.text !== undefined;
  if (hadFile && text !== settings.text) assertWritable(settingsPath());
  return {
    undo: { written: digestOf([text]), replaced, original },
    hadFile,
    hadEntries: ourEntries(settings.document.value, machine).length > 0,
    withheldEvents: eventsNeeded(choice.features).filter((event) => !wanted.has(event)),
    oma,
    save: text === settings.text ? undefined : () => writeSettings(settings, text),
  };
}

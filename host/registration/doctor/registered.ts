/** The entries that `register` wrote into the user's settings, and the copy that they lead to. */
import { t } from '@vscode/l10n';
import { entriesOf, type HookEntry } from '../../../core/claude-settings/entries';
import { differingEvents } from '../../../core/registration/edit-settings';
import { eventsNeeded, knowsEvent, wantedGroups } from '../../../core/registration/groups';
import { isAnotherMachines, needsShell, ourEntries } from '../../../core/registration/ownership';
import { quoteAll } from '../../../core/text/display';
import { statOf } from '../../locations';
import { nativeHookPath } from '../../native-hook';
import { describeWithheld } from '../claude-version';
import { copyPath, frontFiles, isWhole, isNewer, isOutdated } from '../copy';
import { forShell, ownPath, thisMachine } from '../paths';
import { holds } from '../private-file';
import { posixShell } from '../programs';
import { readRecord, type RegistrationRecord } from '../record';
import { runSample } from '../sample-run';
import { failed, ok, REGISTER, warning, type Check } from './check';
import { openAt, type Layer } from './layers';
import { nodeChecks, PROMPT_EVENT, sampleChecks, startOf, type Surroundings, type Way } from './way';

/** Another version writes other front files. */
function isDamaged(record: RegistrationRecord, isThisVersion: boolean): boolean {
  const isInPlace = ([path, content]: ReturnType<typeof frontFiles>[number]): boolean =>
    isThisVersion ? holds(path, content) : Boolean(statOf(path)?.size);
  return !isWhole(record) || !frontFiles(record).every(isInPlace);
}

function stateOfFiles(
  { path, document }: Layer,
  record: RegistrationRecord | undefined,
  bundles: string,
  { features }: Surroundings,
): Check {
  const outdated = record !== undefined && isOutdated(record, bundles);
  const isThisVersion = record !== undefined && !outdated && !isNewer(record);
  if (!record || isDamaged(record, isThisVersion)) {
    const message = t('The copy of the hook in {0} is missing or damaged. Register again.', ownPath());
    return failed('registration', message, REGISTER);
  }
  const machine = thisMachine();
  const wanted = wantedGroups(document.value, machine, { ...record, features });
  const present = ourEntries(document.value, machine).map(({ event }) => event);
  // Another version may write its entries differently, so for it only missing events count.
  const events = isThisVersion
    ? differingEvents(document.value, machine, wanted)
    : [...wanted.keys()].filter((event) => !present.includes(event));
  if (events.length > 0) {
    const message = t(
      'The entries for {0} in {1} are missing or changed. Register again.',
      quoteAll(events),
      path,
    );
    return failed('registration', message, REGISTER);
  }
  if (!outdated) return ok('registration', t('The hook is registered in {0}.', path));
  const message = t('The copy of the hook is not the one of this version. Register again.');
  return warning('registration', message, REGISTER, 'outdated');
}

async function runChecks(
  entry: HookEntry,
  record: RegistrationRecord,
  surroundings: Surroundings,
): Promise<Check[]> {
  const sample = await runSample(startOf(entry));
  const checks = sampleChecks(sample, surroundings, t('The registered command answers a sample prompt.'), {
    advice: t('Register again.'),
    action: REGISTER,
  });
  const { recorded, editor } = record.runtimes;
  const runtimes = record.direct && record.native ? (record.direct.args ?? []) : [recorded, editor];
  checks.push(...(await nodeChecks(surroundings, runtimes)));
  const first = record.native ? forShell(copyPath(record, nativeHookPath())) : recorded;
  const isPassedOver = first && !record.direct && sample.ran && (sample.tried.at(-1) ?? first) !== first;
  if (!isPassedOver) return checks;
  return [
    ...checks,
    warning('runtime', t('{0} cannot start, and is passed over. Register again.', first), REGISTER),
  ];
}

function versionCheck(record: RegistrationRecord, { claudeVersion, features }: Surroundings): Check[] {
  const withheld = eventsNeeded(features).filter((event) => !knowsEvent(record.claudeVersion, event));
  const id = 'claude-version';
  if (!claudeVersion) return [];
  if (withheld.length === 0)
    return [ok(id, t('Claude Code {0} knows every registered event.', claudeVersion))];
  return withheld.some((event) => knowsEvent(claudeVersion, event))
    ? [warning(id, t('Register again to add {0}.', quoteAll(withheld)), REGISTER)]
    : [warning(id, describeWithheld(claudeVersion, withheld))];
}

/** Another machine's entry is harmless if a shell runs it. Without a shell, Claude Code reports it as failed each time. */
export function* otherMachinesChecks(layer: Layer): Iterable<Check> {
  const entry = entriesOf(layer.document.value).find(
    (each) => isAnotherMachines(each, thisMachine()) && !(needsShell(each) && posixShell()),
  );
  if (!entry) return;
  const message = t(
    '{0} has entries of another machine, which fail here. Remove them, and use the plugin on both.',
    layer.path,
  );
  yield warning('settings', message, openAt(layer, entry.path));
}

export async function registeredWay(surroundings: Surroundings, bundles: string): Promise<Way[]> {
  const layer = surroundings.layers[0]!;
  const entries = ourEntries(layer.document.value, thisMachine());
  const record = readRecord();
  // A file that cannot be read may hold entries all the same.
  if (layer.rejection)
    return entries.length > 0 || record ? [{ kind: 'registration', layer, checks: [] }] : [];
  if (entries.length === 0) return [];
  const checks = [stateOfFiles(layer, record, bundles, surroundings)];
  const entry = surroundings.suggests ? entries.find(({ event }) => event === PROMPT_EVENT) : entries[0];
  if (record && entry && checks[0]!.result !== 'failed')
    checks.push(...(await runChecks(entry, record, surroundings)), ...versionCheck(record, surroundings));
  return [{ kind: 'registration', layer, checks }];
}

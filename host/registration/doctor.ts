import { t } from '@vscode/l10n';
import { join } from 'node:path';
import { commandOf } from '../../core/claude-settings/entries';
import type { FeatureId } from '../../core/config/features';
import { valueAt } from '../../core/document/document';
import { UserError } from '../../core/errors';
import { describeFault } from '../../core/matcher/describe-bypass';
import { PERSONAL_TABLE, PROJECT_CONFIG, PROJECT_TABLE } from '../../core/project/file-kind';
import { liveTable } from '../../core/tables/tables';
import { ourEntries } from '../../core/registration/edit-settings';
import { eventsNeeded, fatalEvents, knowsEvent } from '../../core/registration/groups';
import { hookCommand } from '../../core/registration/launcher';
import { quoteAll } from '../../core/text/display';
import { loadProject } from '../load-project';
import { readText } from '../read-text';
import { userConfigPath } from '../user-config';
import { claudeVersion, describeWithheld } from './claude-version';
import { configProblems } from './config-problems';
import { forShell, ownPath, settingsPath } from './paths';
import { runSample } from './sample-run';
import { omaHooksIn, readSettings, unknownChoice } from './settings-file';
import { describeHooksOff, describeOmaConflict, registrationStatus, type RegistrationStatus } from './status';

export interface Check {
  readonly id: 'registration' | 'oma' | 'sample' | 'claude-version' | 'config' | 'bypass' | 'project';
  readonly result: 'ok' | 'warning' | 'failed';
  /** Unless all is well, it says how to mend the fault. */
  readonly message: string;
}

const ok = (id: Check['id'], message: string): Check => ({ id, result: 'ok', message });
const warning = (id: Check['id'], message: string): Check => ({ id, result: 'warning', message });
const failed = (id: Check['id'], message: string): Check => ({ id, result: 'failed', message });

function* registrationChecks({ state, cause, features, omaHook }: RegistrationStatus): Iterable<Check> {
  if (state === 'registered' || state === 'conflict') {
    yield ok(
      'registration',
      t('The hook is registered in {0}, with {1}.', settingsPath(), features.join(', ')),
    );
  } else {
    const message = cause ?? t('The hook is not registered. Run "oma-triggers register".');
    yield (state === 'outdated' ? warning : failed)('registration', message);
  }
  if (omaHook) {
    yield failed(
      'oma',
      `${describeOmaConflict()} ${t('To switch over, run "oma-triggers register --replace-oma".')}`,
    );
  }
}

async function sampleCheck(settings: unknown): Promise<Check> {
  const entry = ourEntries(settings).find(({ event }) => event === 'UserPromptSubmit');
  const fault = await runSample(
    entry ? commandOf(entry) : hookCommand(forShell(ownPath()), 'UserPromptSubmit'),
  );
  return fault ? failed('sample', fault) : ok('sample', t('The registered command answers a sample prompt.'));
}

function versionCheck(version: string | undefined, settings: unknown, features: readonly FeatureId[]): Check {
  const id = 'claude-version';
  if (!version) return warning(id, t('Claude Code was not found. The hook runs once it is installed.'));
  const registered = new Set(
    ourEntries(settings)
      .map(({ event }) => event)
      .filter((event) => knowsEvent(version, event)),
  );
  const fatal = fatalEvents(version, settings);
  if (fatal.length > 0) {
    const message = t(
      'Claude Code {0} does not know {1}, so it ignores all of {2}. Update it.',
      version,
      quoteAll(fatal),
      settingsPath(),
    );
    return failed(id, message);
  }
  const absent = [...eventsNeeded(features).keys()].filter((event) => !registered.has(event));
  if (absent.length === 0) return ok(id, t('Claude Code {0} knows every registered event.', version));
  return absent.some((event) => knowsEvent(version, event))
    ? warning(id, t('Register again to add {0}.', quoteAll(absent)))
    : warning(id, describeWithheld(version, absent));
}

function* userConfigChecks({ features, cause }: RegistrationStatus): Iterable<Check> {
  const path = userConfigPath();
  const { faults, idle } = configProblems('userConfig', path, readText(path), features);
  // The first check has named a syntax error.
  for (const message of faults) if (message !== cause) yield failed('config', message);
  for (const message of idle) yield warning('config', message);
}

function* bypassChecks(environment: unknown, place: string): Iterable<Check> {
  if (String(valueAt(environment, ['OMA_DISABLE_TRIGGERS'])) !== '1') return;
  yield warning('bypass', t('OMA_DISABLE_TRIGGERS=1 in {0} silences the hook. Remove it.', place));
}

function* projectSettingsChecks(root: string, path: string): Iterable<Check, void, void> {
  try {
    const { value } = readSettings(path).document;
    if (valueAt(value, ['disableAllHooks'])) yield failed('project', describeHooksOff(path));
    if (omaHooksIn(value, root).length > 0) {
      yield failed('oma', `${describeOmaConflict()} ${t('Remove it from {0}.', path)}`);
    }
    yield* bypassChecks(valueAt(value, ['env']), path);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    yield warning('project', error.message);
  }
}

function* projectChecks(root: string, features: readonly FeatureId[]): Iterable<Check, void, void> {
  for (const name of ['settings.json', 'settings.local.json']) {
    const path = join(root, '.claude', name);
    if (path !== settingsPath()) yield* projectSettingsChecks(root, path);
  }
  const project = loadProject(root, [PERSONAL_TABLE, PROJECT_TABLE, PROJECT_CONFIG]);
  const { fault } = liveTable(project);
  if (fault) yield failed('project', describeFault(fault));
  const config = project.files.get(PROJECT_CONFIG);
  if (config?.unreadable) return yield warning('project', `${PROJECT_CONFIG}: ${config.unreadable}`);
  const { faults, idle } = configProblems('projectConfig', PROJECT_CONFIG, config?.text, features);
  for (const message of [...faults, ...idle]) yield warning('project', message);
}

/** Whether the hook really runs, for the project at `root` if one is given. */
export async function runChecks(bundles: string, root?: string): Promise<Check[]> {
  const status = registrationStatus(bundles);
  const checks = [...registrationChecks(status)];
  if (status.state === 'not-registered') return checks;
  try {
    const settings = readSettings();
    const { value } = settings.document;
    const [sample, version] = await Promise.all([sampleCheck(value), claudeVersion()]);
    checks.push(sample, versionCheck(version, value, status.features));
    const choice = unknownChoice(settings, version);
    if (choice) checks.push((choice.certain ? failed : warning)('registration', choice.error.message));
    checks.push(...userConfigChecks(status));
    checks.push(...bypassChecks(process.env, t('this environment')));
    checks.push(...bypassChecks(valueAt(value, ['env']), settingsPath()));
    if (root !== undefined) checks.push(...projectChecks(root, status.features));
  } catch (error) {
    // The first check has named the file that cannot be read.
    if (!(error instanceof UserError)) throw error;
  }
  return checks;
}

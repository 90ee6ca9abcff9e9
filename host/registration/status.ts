import { t } from '@vscode/l10n';
import { DEFAULT_FEATURES, type FeatureId } from '../../core/config/features';
import { valueAt } from '../../core/document/document';
import { UserError } from '../../core/errors';
import { differingEvents, ourEntries } from '../../core/registration/edit-settings';
import { wantedGroups } from '../../core/registration/groups';
import { quoteAll } from '../../core/text/display';
import { statOf } from '../locations';
import { loadUserConfig } from '../user-config';
import { frontFiles, isIntact, isNewer, ownBuild } from './copy';
import { hasRuntime } from './runtimes';
import { forShell, ownPath, settingsPath } from './paths';
import { readOwn } from './private-file';
import { readRecord, type RegistrationRecord } from './record';
import { omaHooksIn, readSettings } from './settings-file';

export interface RegistrationStatus {
  readonly state: 'not-registered' | 'registered' | 'outdated' | 'broken' | 'conflict';
  /** Those that are on, or that registering would turn on. */
  readonly features: readonly FeatureId[];
  /** What is wrong and how to mend it. Without a registration, what stands in the way of one. */
  readonly cause?: string;
  /** OMA's own prompt hook is in the user's settings, so registering should offer the switch-over. */
  readonly omaHook: boolean;
}

export function isOutdated(record: RegistrationRecord, bundles: string): boolean {
  if (isNewer(record)) return false;
  const own = ownBuild(bundles);
  if (own.version !== record.version || own.digest !== record.digest) return true;
  return frontFiles(record).some(([path, text]) => readOwn(path) !== text);
}

export function describeHooksOff(path: string): string {
  return t('{0} sets "disableAllHooks", so no hook runs. Remove that setting.', path);
}

export function describeOmaConflict(): string {
  return t(
    "OMA's own prompt hook is registered too. It ignores context_hints, so guarded triggers still fire.",
  );
}

function judge(
  settings: unknown,
  features: readonly FeatureId[],
  bundles: string,
): Pick<RegistrationStatus, 'state' | 'cause'> {
  const broken = (cause: string): ReturnType<typeof judge> => ({ state: 'broken', cause });
  if (ourEntries(settings).length === 0) return { state: 'not-registered' };
  const record = readRecord();
  if (!record || !isIntact(record) || !frontFiles(record).every(([path]) => statOf(path))) {
    return broken(t('The copy of the hook in {0} is missing or damaged. Register again.', ownPath()));
  }
  if (!hasRuntime(record.runtimes))
    return broken(t('The Node.js that ran the hook is gone. Register again.'));
  if (valueAt(settings, ['disableAllHooks'])) return broken(describeHooksOff(settingsPath()));
  if (isOutdated(record, bundles)) {
    return {
      state: 'outdated',
      cause: t('The copy of the hook is not the one of this version. Register again.'),
    };
  }
  const events = differingEvents(settings, wantedGroups(features, forShell(ownPath()), record.claudeVersion));
  // What a newer version needs is for that version to say.
  if (events.length === 0 || isNewer(record)) return { state: 'registered' };
  return broken(
    t('The entries for {0} do not match the enabled features. Register again.', quoteAll(events)),
  );
}

/** Reads a few files, starts no process and never throws a `UserError`. */
export function registrationStatus(bundles: string): RegistrationStatus {
  let features = DEFAULT_FEATURES;
  try {
    features = loadUserConfig().features;
    const { value } = readSettings().document;
    const omaHook = features.includes('triggers') && omaHooksIn(value).length > 0;
    const verdict = judge(value, features, bundles);
    const conflicts = omaHook && (verdict.state === 'registered' || verdict.state === 'outdated');
    return {
      ...(conflicts ? { state: 'conflict', cause: describeOmaConflict() } : verdict),
      features,
      omaHook,
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return {
      state: readRecord() ? 'broken' : 'not-registered',
      features,
      cause: error.message,
      omaHook: false,
    };
  }
}

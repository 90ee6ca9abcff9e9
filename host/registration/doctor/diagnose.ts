/** Whether the hook really runs. `doctor`, the status item and the Hook view all show this one result. */
import { t } from '@vscode/l10n';
import { DEFAULT_FEATURES, type FeatureId } from '../../../core/config/features';
import type { UserConfig } from '../../../core/config/user-config';
import { FileError } from '../../../core/errors';
import { configFolder, findRoot } from '../../locations';
import { loadUserConfig } from '../../user-config';
import { claudeVersion as findClaudeVersion } from '../claude-version';
import { lostFeatures } from '../feature-list';
import { readRecord } from '../record';
import { waysByHand } from './by-hand';
import { failed, openPlaceOf, REGISTER, STATES, warning, type Check, type State } from './check';
import { readLayers, remembered, settingsFolder, type Memory } from './layers';
import { projectChecks, userConfigChecks } from './our-files';
import { pluginWays } from './plugin';
import { otherMachinesChecks, registeredWay } from './registered';
import { fileChecks, omaChecks, switchChecks } from './settings';
import { works, type Surroundings, type Way } from './way';

export interface Diagnosis {
  readonly state: State;
  /** The root of the project that was checked. */
  readonly project?: string;
  /** How the hook is set up. It answers once, however many there are. */
  readonly ways: readonly Way['kind'][];
  /** Those that are on, or that registering would turn on. */
  readonly features: readonly FeatureId[];
  readonly checks: readonly Check[];
}

function readConfig(): UserConfig | FileError {
  try {
    return loadUserConfig();
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}

/** A way that fails is only worth a warning while another one works. */
function waysChecks(ways: readonly Way[], { layers }: Surroundings): Check[] {
  const checks = [...fileChecks(layers), ...ways.flatMap((way) => way.checks)];
  if (ways.length === 0) {
    const message = t('The hook is not registered. Run "oma-triggers register".');
    return [failed('registration', message, REGISTER, 'not-registered'), ...checks];
  }
  // An entry by hand is never tried, and may lead to the very copy that is broken.
  const tried = ways.filter(({ kind }) => kind !== 'entry');
  if (!(tried.length > 0 ? tried : ways).some(works)) return checks;
  return checks.map((check) =>
    check.result === 'failed' ? warning(check.id, check.message, check.action) : check,
  );
}

/**
 * For a Claude Code that starts in the folder `start`, if one is given. It never throws a `UserError`. A caller that
 * asks again and again passes the same `memory`, so that Claude Code is asked only about what has changed.
 */
export async function diagnose(
  bundles: string,
  start?: string,
  memory: Memory = new Map(),
): Promise<Diagnosis> {
  const project = start && findRoot(start);
  const folder = start && project && settingsFolder(start, project);
  const claudeVersion = await remembered(memory, 'version', findClaudeVersion);
  // It may be installed at any time, and looking for it is quick.
  if (!claudeVersion) memory.delete('version');
  const layers = await readLayers(folder, claudeVersion, memory);
  const config = readConfig();
  const isUnusable = config instanceof FileError;
  const features = isUnusable ? DEFAULT_FEATURES : config.features;
  // With no project, the user's own table still counts.
  const ofOurFiles = isUnusable
    ? [failed('config', config.message, openPlaceOf(config))]
    : [...userConfigChecks(config), ...projectChecks(project ?? configFolder(), config)];
  const suggests = !isUnusable && !ofOurFiles.some(({ state }) => state === 'silent');
  const surroundings = { layers, folder, features, suggests, claudeVersion };
  const found = await Promise.all([registeredWay(surroundings, bundles), pluginWays(surroundings)]);
  const ways = [...found.flat(), ...waysByHand(surroundings)];

  const checks = [
    ...waysChecks(ways, surroundings),
    ...switchChecks(layers, ways),
    ...omaChecks(surroundings),
    ...otherMachinesChecks(layers[0]!),
    ...ofOurFiles,
  ];
  if (!claudeVersion)
    checks.push(
      warning('claude-version', t('Claude Code was not found. The hook runs once it is installed.')),
    );
  return {
    state: STATES.find((state) => checks.some((check) => check.state === state)) ?? 'working',
    project,
    ways: [...new Set(ways.map(({ kind }) => kind))],
    features: lostFeatures(readRecord()?.features) ?? features,
    checks,
  };
}

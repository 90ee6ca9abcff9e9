/** What the checks of the three set-ups share: a registration, the plugin, and an entry written by hand. */
import { t } from '@vscode/l10n';
import { normalize } from 'node:path';
import { commandOf, type HookEntry } from '../../../core/claude-settings/entries';
import { stringsOf } from '../../../core/collections';
import type { FeatureId } from '../../../core/config/features';
import type { Start } from '../../../core/registration/groups';
import { needsShell } from '../../../core/registration/ownership';
import { quote, quoteAll } from '../../../core/text/display';
import { statOf } from '../../locations';
import { findProgram } from '../programs';
import { workingNode } from '../runtimes';
import type { SampleResult } from '../sample-run';
import { failed, ok, warning, type Action, type Check } from './check';
import type { Layer } from './layers';

export const PROMPT_EVENT = 'UserPromptSubmit';
const NEED_NODE: readonly FeatureId[] = ['check-on-write', 'notify'];

export interface Surroundings {
  readonly layers: readonly Layer[];
  /** Where Claude Code would start. */
  readonly folder?: string;
  readonly features: readonly FeatureId[];
  /** `triggers` is on, and the user config and the tables can be read. */
  readonly suggests: boolean;
  readonly claudeVersion?: string;
}

export interface Way {
  readonly kind: 'registration' | 'plugin' | 'entry';
  /** The settings that switch it on. */
  readonly layer?: Layer;
  readonly checks: readonly Check[];
}

export function works({ layer, checks }: Way): boolean {
  return !layer?.rejection && checks.every(({ result }) => result !== 'failed');
}

export function startOf(entry: HookEntry): Start {
  return { command: commandOf(entry), args: needsShell(entry) ? undefined : stringsOf(entry.value.args) };
}

function describeProgram(path: string): string {
  return /oma-hook(\.exe)?$/.test(path)
    ? t('It runs as the native hook, {0}.', path)
    : t('It runs on Node.js, {0}.', path);
}

/** The native hook hands these to the first of `runtimes` that exists, or to the one on PATH. */
export async function nodeChecks(
  { features }: Surroundings,
  runtimes: readonly (string | undefined)[],
): Promise<Check[]> {
  const needy = features.filter((id) => NEED_NODE.includes(id));
  const node = runtimes.find((path) => path && statOf(path)) ?? findProgram('node');
  if (needy.length === 0 || (await workingNode(node))) return [];
  const message = t(
    'No working Node.js 20 or later was found for {0}. Install it, or turn that off.',
    quoteAll(needy),
  );
  return [warning('runtime', message)];
}

/** `answers` is the sentence for success, and `mend` what to say and do if the hook cannot start. */
export function sampleChecks(
  { ran, answered, tried, complaint }: SampleResult,
  { suggests }: Surroundings,
  answers: string,
  mend: { advice: string; action?: Action },
): Check[] {
  if (!ran || (suggests && !answered)) {
    const fault = complaint
      ? t('The hook failed on a sample prompt: {0}.', quote(complaint))
      : t('The hook printed nothing for a sample prompt.');
    return [failed('sample', `${fault} ${mend.advice}`, mend.action)];
  }
  const program = tried.at(-1);
  return [
    ...(suggests ? [ok('sample', answers)] : []),
    ...(program ? [ok('runtime', describeProgram(normalize(program)))] : []),
  ];
}

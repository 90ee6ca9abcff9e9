/** The three ways in which Claude Code comes to run the hook are each checked in a file beside this one. */
import { t } from '@vscode/l10n';
import { commandOf, type HookEntry } from '../../../core/claude-settings/entries';
import { stringsOf } from '../../../core/collections';
import type { FeatureId } from '../../../core/config/features';
import type { Start } from '../../../core/registration/groups';
import { needsShell } from '../../../core/registration/ownership';
import { quote } from '../../../core/text/display';
import type { SampleResult } from '../sample-run';
import { failed, ok, type Action, type Check } from './check';
import type { Layer } from './layers';

export const PROMPT_EVENT = 'UserPromptSubmit';

export interface Surroundings {
  readonly layers: readonly Layer[];
  /** Where Claude Code would start. */
  readonly folder?: string;
  readonly features: readonly FeatureId[];
  /** `triggers` is on, and the user config can be read. */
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
    ...(program ? [ok('runtime', describeProgram(program))] : []),
  ];
}

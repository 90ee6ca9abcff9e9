/**
 * The options of the lifecycle features. A value of the wrong type is an error, never a default:
 * a guard must not be switched off by a slip.
 */
import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import { FileError } from '../errors';
import type { FeatureId } from './features';

export interface ConfigFile {
  readonly file: string;
  readonly value: unknown;
}

/** The feature that reads each option. */
export const FEATURE_OF_OPTION: Readonly<Record<string, FeatureId>> = {
  readOnlyAgents: 'guards',
  confirmBefore: 'guards',
  allowCommands: 'guards',
  deliverables: 'subagents',
  contextWarningPercent: 'context-guard',
  notify: 'notify',
};

const DEFAULT_WARNING_PERCENT = 80;
/** A hook that runs out of time lets the tool call through. */
const MAX_LIST_LENGTH = 1000;

function objectIn(file: string, name: string, value: unknown): Record<string, unknown> {
  if (value === undefined || isRecord(value)) return value ?? {};
  throw new FileError(file, t('"{0}" must be an object.', name));
}

function optionOf({ file, value }: ConfigFile, name: string): unknown {
  if (value === undefined || isRecord(value)) return value?.[name];
  throw new FileError(file, t('The file must hold an object.'));
}

function listIn(file: string, name: string, value: unknown = []): string[] {
  const isList = Array.isArray(value) && value.length <= MAX_LIST_LENGTH;
  if (isList && value.every((item) => typeof item === 'string')) return value;
  throw new FileError(file, t('"{0}" must be a list of at most {1} strings.', name, MAX_LIST_LENGTH));
}

/** The entries of all the files together. */
export function listOption(
  configs: readonly ConfigFile[],
  name: 'readOnlyAgents' | 'confirmBefore' | 'allowCommands',
): string[] {
  return configs.flatMap((config) => listIn(config.file, name, optionOf(config, name)));
}

export function deliverablesOption(configs: readonly ConfigFile[]): { agent: string; paths: string[] }[] {
  return configs.flatMap((config) =>
    Object.entries(objectIn(config.file, 'deliverables', optionOf(config, 'deliverables'))).map(
      ([agent, paths]) => ({ agent, paths: listIn(config.file, `deliverables.${agent}`, paths) }),
    ),
  );
}

/** The lowest counts: a project can bring the warning forward, never put it off. */
export function warningPercentOption(user: ConfigFile, projects: readonly ConfigFile[]): number {
  const [own = DEFAULT_WARNING_PERCENT, ...others] = [user, ...projects].map((config) => {
    const percent = optionOf(config, 'contextWarningPercent');
    if (percent === undefined || (typeof percent === 'number' && percent >= 1 && percent <= 100))
      return percent;
    throw new FileError(config.file, t('"contextWarningPercent" must be a number from 1 to 100.'));
  });
  return Math.min(own, ...others.map((percent) => percent ?? own));
}

export function notifyOption(user: ConfigFile): Record<string, unknown> {
  return objectIn(user.file, 'notify', optionOf(user, 'notify'));
}

/**
 * The options of the lifecycle features. A value of the wrong type is an error, never a default:
 * a guard must not be switched off by a slip.
 */
import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import type { ValuePath } from '../document/document';
import { FileError } from '../errors';
import { MAX_CONFIG_LIST } from '../limits';
import type { FeatureId } from './features';
import { guardValues, isGuardKey } from './guard-keys';

export interface ConfigFile {
  readonly file: string;
  readonly value: unknown;
}

/** The feature that reads each option. */
export const FEATURE_OF_OPTION = {
  readOnlyAgents: 'guards',
  confirmBefore: 'guards',
  allowCommands: 'guards',
  deliverables: 'subagents',
  contextWarningPercent: 'context-guard',
  notify: 'notify',
} satisfies Record<string, FeatureId>;

type OptionName = keyof typeof FEATURE_OF_OPTION;

const DEFAULT_WARNING_PERCENT = 80;

const isAddress = (value: unknown): boolean => typeof value === 'string' && /^https?:\/\//.test(value);

function listProblem(name: string, value: unknown): string | undefined {
  const isList = Array.isArray(value) && value.length <= MAX_CONFIG_LIST;
  if (isList && value.every((item) => typeof item === 'string')) return undefined;
  return t('"{0}" must be a list of at most {1} strings.', name, MAX_CONFIG_LIST);
}

function problemOf(name: OptionName, value: unknown): string | undefined {
  if (name === 'contextWarningPercent') {
    const isPercent = typeof value === 'number' && value >= 1 && value <= 100;
    return isPercent ? undefined : t('"contextWarningPercent" must be a number from 1 to 100.');
  }
  if (FEATURE_OF_OPTION[name] === 'guards') return listProblem(name, value);
  if (!isRecord(value)) return t('"{0}" must be an object.', name);
  const lists = name === 'deliverables' ? Object.entries(value) : [];
  return lists.map(([agent, paths]) => listProblem(`${name}.${agent}`, paths)).find(Boolean);
}

/** Why nothing can be posted to one entry of `notify`. Its name is not repeated: a URL may stand in its place. */
export function serviceProblem(name: string, settings: unknown): string | undefined {
  const { webhookUrl, botToken, chatId, apiUrl } = isRecord(settings) ? settings : {};
  if (name === 'slack' || name === 'discord')
    return isAddress(webhookUrl)
      ? undefined
      : t('The settings for {0} need a "webhookUrl" that starts with https://.', name);
  if (name !== 'telegram') return t('The services of "notify" are slack, discord and telegram.');
  const isWhole =
    typeof botToken === 'string' && botToken && chatId && (apiUrl === undefined || isAddress(apiUrl));
  return isWhole
    ? undefined
    : t('The settings for telegram need a "botToken" and a "chatId". An "apiUrl" must start with https://.');
}

export function optionProblems(
  config: Readonly<Record<string, unknown>>,
): { path: ValuePath; message: string }[] {
  const given = (Object.keys(FEATURE_OF_OPTION) as OptionName[]).filter((name) => config[name] !== undefined);
  const services = Object.entries(isRecord(config.notify) ? config.notify : {});
  return [
    ...given.map((name) => ({ path: [name], message: problemOf(name, config[name]) })),
    ...services.map(([name, settings]) => ({
      path: ['notify', name],
      message: serviceProblem(name, settings),
    })),
  ].flatMap(({ path, message }) => (message ? { path, message } : []));
}

/** The option's values in all the files. */
function valuesOf<Value>(configs: readonly ConfigFile[], name: OptionName): Value[] {
  return configs.flatMap(({ file, value: config = {} }) => {
    if (!isRecord(config)) throw new FileError(file, t('The file must hold an object.'));
    const values = isGuardKey(name) ? guardValues(config, name) : name in config ? [config[name]] : [];
    return values.map((value) => {
      const problem = problemOf(name, value);
      if (problem) throw new FileError(file, problem);
      return value as Value;
    });
  });
}

export function listOption(
  configs: readonly ConfigFile[],
  name: 'readOnlyAgents' | 'confirmBefore' | 'allowCommands',
): string[] {
  return valuesOf<string[]>(configs, name).flat();
}

export function deliverablesOption(configs: readonly ConfigFile[]): { agent: string; paths: string[] }[] {
  return valuesOf<Record<string, string[]>>(configs, 'deliverables')
    .flatMap((byAgent) => Object.entries(byAgent))
    .map(([agent, paths]) => ({ agent, paths }));
}

/** The lowest counts: a project can bring the warning forward, never put it off. */
export function warningPercentOption(user: ConfigFile, projects: readonly ConfigFile[]): number {
  const [own = DEFAULT_WARNING_PERCENT] = valuesOf<number>([user], 'contextWarningPercent');
  return Math.min(own, ...valuesOf<number>(projects, 'contextWarningPercent'));
}

export function notifyOption(user: ConfigFile): Record<string, unknown> {
  return valuesOf<Record<string, unknown>>([user], 'notify')[0] ?? {};
}

import { platform } from '#platform';
import { configValue } from '../core/config/guard-keys';
import { readUserConfig, USER_CONFIG, type ConfigProblem, type UserConfig } from '../core/config/user-config';
import { keySpan } from '../core/document/document';
import { parseJson } from '../core/document/json';
import { FileError } from '../core/errors';
import { lineColumns } from '../core/text/lines';
import { configFolder } from './locations';
import { readText } from './read-text';

const MOST_PROBLEMS = 3;

export function userConfigPath(): string {
  return platform.path.join(configFolder(), USER_CONFIG);
}

/** The first few problems as errors that name the file and the line. `wanted` keeps only those of one weight. */
export function problemErrors(
  problems: readonly ConfigProblem[],
  wanted?: ConfigProblem['weight'],
): FileError[] {
  const chosen = problems.filter(({ weight }) => !wanted || weight === wanted).slice(0, MOST_PROBLEMS);
  if (chosen.length === 0) return [];
  const document = parseJson(readText(userConfigPath()) ?? '');
  const positionOf = lineColumns(document.text);
  return chosen.map(({ path, message }) => {
    const { line } = positionOf(keySpan(document, path).start);
    return new FileError(`${userConfigPath()}:${line}`, message);
  });
}

/** Throws a `FileError` if the file does not tell which features are on. */
export function loadUserConfig(): UserConfig {
  const path = userConfigPath();
  const config = readUserConfig(configValue(path, readText(path) ?? '{}'));
  const [unusable] = problemErrors(config.problems, 'unusable');
  if (unusable) throw unusable;
  return config;
}

/** The mistakes that leave an option without effect, though the rest of the config works. */
export function slipsIn({ problems }: UserConfig): FileError[] {
  return problemErrors(problems, 'slip');
}

import { t } from '@vscode/l10n';
import type { FeatureId } from '../../core/config/features';
import { FEATURE_OF_OPTION } from '../../core/config/lifecycle-options';
import { keySpan, valueAt } from '../../core/document/document';
import { parseJson } from '../../core/document/json';
import { validate } from '../../core/schema/validate';
import { quote } from '../../core/text/display';
import { lineColumns } from '../../core/text/lines';
import { didYouMean } from '../../core/text/suggest';
import { readText } from '../read-text';
import { userConfigPath } from '../user-config';

const MOST_PROBLEMS = 10;

function describeUnknown(key: string, knownKeys: readonly string[]): string {
  const meant = didYouMean(key, knownKeys);
  // A key that is like none of ours may be a secret in the wrong place.
  return meant
    ? t('The key {0} is unknown, and is ignored. Did you mean {1}?', quote(key), quote(meant))
    : t('This key is unknown, and is ignored. Remove it.');
}

/** What the hook passes over in the user config, by line. No value is shown, as webhooks are secret. */
export function userConfigProblems(): string[] {
  const document = parseJson(readText(userConfigPath()) ?? '{}');
  const position = lineColumns(document.text);
  const problems = document.error ? [] : validate('userConfig', document.value);
  return problems.slice(0, MOST_PROBLEMS).map(({ path, message, knownKeys }) => {
    const { line } = position(keySpan(document, path).start);
    return `${userConfigPath()}:${line}: ${knownKeys ? describeUnknown(String(path.at(-1)), knownKeys) : message}`;
  });
}

/** Someone who has written a guard's list believes that it guards. */
export function idleOptions(
  path: string,
  text: string | undefined,
  features: readonly FeatureId[],
): string[] {
  const { value } = parseJson(text ?? '{}');
  return Object.entries(FEATURE_OF_OPTION)
    .filter(([option, feature]) => valueAt(value, [option]) !== undefined && !features.includes(feature))
    .map(([option, feature]) =>
      t(
        '{0} in {1} does nothing until you run "oma-triggers register --with {2}".',
        quote(option),
        path,
        feature,
      ),
    );
}

import { t } from '@vscode/l10n';
import type { FeatureId } from '../../core/config/features';
import { FEATURE_OF_OPTION } from '../../core/config/lifecycle-options';
import { readUserConfig, unknownKeyProblem, type ConfigProblem } from '../../core/config/user-config';
import { keySpan, valueAt, type Document } from '../../core/document/document';
import { parseJson } from '../../core/document/json';
import { validate } from '../../core/schema/validate';
import { quote } from '../../core/text/display';
import { lineColumns } from '../../core/text/lines';
import type { Span } from '../../core/text/span';

type ConfigSchema = 'userConfig' | 'projectConfig';

const MOST_PROBLEMS = 10;

function problemsIn(schema: ConfigSchema, value: unknown): readonly ConfigProblem[] {
  if (schema === 'userConfig') return readUserConfig(value).problems;
  return validate(schema, value).map((problem) =>
    problem.knownKeys ? unknownKeyProblem(problem.path, problem.knownKeys) : problem,
  );
}

/** What the hook cannot use in a config, by line. No value is shown, as webhooks are secret. */
function shapeProblems(schema: ConfigSchema, path: string, document: Document): string[] {
  const position = lineColumns(document.text);
  const at = ({ start }: Span, message: string): string => `${path}:${position(start).line}: ${message}`;
  if (document.error) return [at(document.error.span, document.error.message)];
  return problemsIn(schema, document.value)
    .slice(0, MOST_PROBLEMS)
    .map(({ path: place, message }) => at(keySpan(document, place), message));
}

/** Someone who has written a guard's list believes that it guards. */
function idleOptions(path: string, { value }: Document, features: readonly FeatureId[]): string[] {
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

export function configProblems(
  schema: ConfigSchema,
  path: string,
  text: string | undefined,
  features: readonly FeatureId[],
): { faults: string[]; idle: string[] } {
  const document = parseJson(text ?? '{}');
  const faults = shapeProblems(schema, path, document);
  // A misplaced option would do nothing with its feature on either.
  return { faults, idle: faults.length > 0 ? [] : idleOptions(path, document, features) };
}

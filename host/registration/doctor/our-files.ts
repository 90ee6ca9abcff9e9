/** What the hook cannot use in the configs and the tables. No value of a config is shown, as webhooks are secret. */
import { t } from '@vscode/l10n';
import { join, resolve } from 'node:path';
import type { FeatureId } from '../../../core/config/features';
import { FEATURE_OF_OPTION } from '../../../core/config/lifecycle-options';
import { unknownKeyProblem, type UserConfig } from '../../../core/config/user-config';
import { keySpan, valueAt } from '../../../core/document/document';
import { describeFault } from '../../../core/matcher/describe-bypass';
import { fileKindOf, PERSONAL_TABLE, PROJECT_CONFIG, PROJECT_TABLE } from '../../../core/project/file-kind';
import { describeMisnamed, misnamedFiles } from '../../../core/project/misnamed';
import { documentOf, type Project, type SourceFile } from '../../../core/project/project';
import { validate } from '../../../core/schema/validate';
import { liveTable, withOwnTables } from '../../../core/tables/tables';
import { quote } from '../../../core/text/display';
import { lineColumns } from '../../../core/text/lines';
import type { Span } from '../../../core/text/span';
import { isValid, triggerName, whyInvalid } from '../../../core/triggers/trigger';
import { discoverFiles } from '../../discover';
import { loadProject } from '../../load-project';
import { problemErrors, userConfigPath } from '../../user-config';
import { lostFeatures } from '../feature-list';
import { readRecord } from '../record';
import { failed, openPlaceOf, REGISTER, warning, type Check } from './check';

const MOST_PROBLEMS = 10;

/** Someone who has written a guard's list believes that it guards. */
function idleOptions(
  id: Check['id'],
  path: string,
  options: unknown,
  features: readonly FeatureId[],
): Check[] {
  return Object.entries(FEATURE_OF_OPTION)
    .filter(([option, feature]) => valueAt(options, [option]) !== undefined && !features.includes(feature))
    .map(([option, feature]) => {
      const message = t(
        '{0} in {1} does nothing until you run "oma-triggers register --with {2}".',
        quote(option),
        path,
        feature,
      );
      return warning(id, message, { kind: 'features', enable: feature });
    });
}

export function userConfigChecks({ features, options, problems }: UserConfig): Check[] {
  const lost = lostFeatures(readRecord()?.features);
  if (lost) {
    const message = t(
      '{0} is gone, with your choice of {1}. Register again.',
      userConfigPath(),
      lost.join(', '),
    );
    return [failed('config', message, REGISTER)];
  }
  const faults = problemErrors(problems).map((error) => failed('config', error.message, openPlaceOf(error)));
  // Faults come first: turning a feature on would not help an option that is in the wrong place.
  const checks = faults.length > 0 ? faults : idleOptions('config', userConfigPath(), options, features);
  if (features.includes('triggers')) return checks;
  const off = t('The feature "triggers" is off, so no prompt gets a suggestion.');
  return [warning('config', off, { kind: 'features', enable: 'triggers' }, 'silent'), ...checks];
}

function warningAt(root: string, file: SourceFile, { start }: Span, message: string): Check {
  const { line } = lineColumns(file.text)(start);
  return warning('project', `${file.path}:${line}: ${message}`, {
    kind: 'open',
    path: resolve(root, file.path),
    line,
  });
}

function tableChecks(root: string, project: Project): Check[] {
  const { fault, rows } = liveTable(project);
  if (fault) {
    const action = { kind: 'open', path: resolve(root, fault.file), line: fault.line } as const;
    return [failed('project', describeFault(fault), action, 'silent')];
  }
  const skipped = rows.map(({ trigger }) => trigger).filter((trigger) => !isValid(trigger));
  const checks = skipped.slice(0, MOST_PROBLEMS).map((trigger) => {
    const file = project.files.get(trigger.file)!;
    const place = keySpan(documentOf(file), trigger.problems[0]?.path ?? trigger.commandPath);
    const message = t('The hook skips the trigger {0}.', quote(triggerName(trigger)));
    return warningAt(root, file, place, `${message} ${whyInvalid(trigger)}`);
  });
  const more = skipped.length - checks.length;
  return more > 0
    ? [...checks, warning('project', t('It skips {0} more. "oma-triggers check" lists all.', more))]
    : checks;
}

function configChecks(root: string, file: SourceFile, features: readonly FeatureId[]): Check[] {
  if (file.unreadable)
    return [
      warning('project', `${file.path}: ${file.unreadable}`, { kind: 'open', path: join(root, file.path) }),
    ];
  const document = documentOf(file);
  if (document.error) return [warningAt(root, file, document.error.span, document.error.message)];
  const faults = validate('projectConfig', document.value)
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message, knownKeys }) =>
      warningAt(
        root,
        file,
        keySpan(document, path),
        knownKeys ? unknownKeyProblem(path, knownKeys).message : message,
      ),
    );
  return faults.length > 0 ? faults : idleOptions('project', file.path, document.value, features);
}

function lookalikesIn(root: string): string[] {
  const { paths } = discoverFiles(root, { shallow: true, withoutGit: true });
  return paths.filter(
    (path) => /^\.omao\//i.test(path) && ['lookalike', 'loose-table'].includes(fileKindOf(path)!),
  );
}

export function projectChecks(root: string, { features }: UserConfig): Check[] {
  const project = loadProject(root, [PERSONAL_TABLE, PROJECT_TABLE, PROJECT_CONFIG, ...lookalikesIn(root)]);
  const config = project.files.get(PROJECT_CONFIG);
  return [
    ...(features.includes('triggers') ? tableChecks(root, withOwnTables(project)) : []),
    ...misnamedFiles(project).map((file) =>
      warningAt(root, project.files.get(file.path)!, { start: 0, end: 0 }, describeMisnamed(project, file)),
    ),
    ...(config ? configChecks(root, config, features) : []),
  ];
}

import { t } from '@vscode/l10n';
import { isRecord } from '../../collections';
import { USER_CONFIG } from '../../config/user-config';
import { valueAt, type ValuePath } from '../../document/document';
import { removeValue, renameKey, setValue } from '../../edit/edit';
import { documentOf, locateKey, locateValue, type Project, type SourceFile } from '../../project/project';
import { shapeProblems } from '../../schema/file-problems';
import type { SchemaProblem } from '../../schema/validate';
import { quote } from '../../text/display';
import { didYouMean } from '../../text/suggest';
import { triggerSources } from '../../tables/sources';
import { TRIGGER_FIELDS } from '../../triggers/fields';
import { fix, type Fix, type Report, type Rule } from '../rule';
import { related } from './related';
import { repeatedIds } from './repeated-ids';
import { dataFiles } from './scope';

const WORD_LISTS: readonly unknown[] = TRIGGER_FIELDS.flatMap(({ name, type }) =>
  type === 'words' ? name : [],
);
const USER_OPTIONS = ['features', 'allowCommands', 'notify'];

function describeUnknownKey(key: string, meant: string | undefined, isUserOption: boolean): string {
  if (meant) return t('The key {0} is unknown, and is ignored. Did you mean {1}?', quote(key), quote(meant));
  if (!isUserOption) return t('The key {0} is unknown, and is ignored. Remove it.', quote(key));
  return t(
    'The key {0} is ignored here: a project may not set it. Move it to {1} in your Claude Code folder.',
    quote(key),
    USER_CONFIG,
  );
}

function unknownKey(file: SourceFile, path: ValuePath, knownKeys: readonly string[]): Report {
  const document = documentOf(file);
  const key = String(path.at(-1));
  const unused = knownKeys.filter(
    (known) => valueAt(document.value, [...path.slice(0, -1), known]) === undefined,
  );
  const isUserOption = file.kind === 'config' && path.length === 1 && USER_OPTIONS.includes(key);
  const meant =
    didYouMean(key, unused) ?? unused.find((known) => key.length > 3 && known.includes(`_${key}`));
  return {
    at: locateKey(file, path),
    severity: 'warning',
    message: describeUnknownKey(key, meant, isUserOption),
    fixes: () => [
      meant ? fix(t('Change to {0}', quote(meant)), file.path, renameKey(document, path, meant)) : undefined,
      fix(t('Remove {0}', quote(key)), file.path, removeValue(document, path)),
    ],
  };
}

/** What was probably meant by a value of the wrong type. */
function mendedValue(value: unknown, { path, allowedValues }: SchemaProblem): unknown {
  if (typeof value === 'number' && WORD_LISTS.includes(path.at(-2))) return String(value);
  if (typeof value !== 'string' || value.trim() === '') return undefined;
  if (allowedValues) return didYouMean(value, allowedValues);
  if (WORD_LISTS.includes(path.at(-1))) return value.split(/\s*,\s*/).filter(Boolean);
  if (path.at(-1) === 'priority' && /^-?\d{1,9}$/.test(value)) return Number(value);
  return /^(topic|exact|defaults)$/.test(String(path.at(-1))) && /^(true|false)$/.test(value)
    ? value === 'true'
    : undefined;
}

function wrongShape(file: SourceFile, problem: SchemaProblem): Report {
  const { path, message, missing } = problem;
  const fixes = (): (Fix | undefined)[] => {
    const document = documentOf(file);
    const value = mendedValue(valueAt(document.value, path), problem);
    if (value === undefined) return [];
    return [fix(t('Change to {0}', JSON.stringify(value)), file.path, setValue(document, path, value))];
  };
  return { at: (missing ? locateKey : locateValue)(file, path), message, fixes };
}

function* checkShape(file: SourceFile, problems: readonly SchemaProblem[]): Generator<Report> {
  for (const { first, again, name } of file.kind === 'skill' ? [] : documentOf(file).repeatedKeys) {
    yield {
      at: { file: file.path, span: again },
      message: t('The key {0} is given twice, and only this one counts. Keep one.', quote(name)),
      related: related(t('It is first given here.'), { file: file.path, span: first }),
    };
  }
  for (const problem of problems) {
    yield problem.knownKeys ? unknownKey(file, problem.path, problem.knownKeys) : wrongShape(file, problem);
  }
}

function* unknownRules(project: Project, ruleIds: readonly string[]): Generator<Report> {
  for (const file of dataFiles(project).filter(({ kind }) => kind === 'config')) {
    const rules = valueAt(documentOf(file).value, ['rules']);
    const unknown = isRecord(rules) ? Object.keys(rules).filter((id) => !ruleIds.includes(id)) : [];
    for (const id of unknown) yield unknownKey(file, ['rules', id], ruleIds);
  }
}

export const schema: Rule = {
  id: 'schema',
  severity: 'error',
  documentation: `A wrong type, a missing field, or a repeated key or id.

The hook skips a trigger that has the wrong shape; it never runs it with a guard left out. An unknown key is a
warning, with the key that was probably meant. All sections of a \`*.oma.yaml\` are checked.`,

  *check(project, ruleIds) {
    const sources = new Map(triggerSources(project).map((source) => [source.file, source]));
    for (const file of new Set([...dataFiles(project), ...sources.keys()])) {
      // What is left of a broken file is bound to have the wrong shape.
      if (!documentOf(file).error) yield* checkShape(file, shapeProblems(file, sources.get(file)));
    }
    yield* repeatedIds(project);
    yield* unknownRules(project, ruleIds);
  },
};

/** What has the wrong shape in each kind of file. */
import { t } from '@vscode/l10n';
import tableSchema from '../../schemas/triggers.schema.json';
import { isRecord, memoize } from '../collections';
import { valueAt, type ValuePath } from '../document/document';
import { documentOf, type SourceFile } from '../project/project';
import { tableFileOf } from '../project/tables';
import { TABLE_FIELDS, type TriggerList } from '../triggers/trigger-list';
import { validate, type SchemaProblem } from './validate';

const TRIGGER_FIELDS = Object.keys(tableSchema.definitions.trigger.properties);

function unknownKeys(value: unknown, path: ValuePath, knownKeys: readonly string[]): SchemaProblem[] {
  const unknown = isRecord(value) ? Object.keys(value).filter((key) => !knownKeys.includes(key)) : [];
  return unknown.map((key) => ({ path: [...path, key], message: '', knownKeys }));
}

function listProblems({ problem, triggers }: TriggerList): SchemaProblem[] {
  return [...(problem ? [problem] : []), ...triggers.flatMap((trigger) => trigger.problems)];
}

/** A table is judged by the hook's own reader, so a finding and a skipped trigger always go together. */
const tableProblems = memoize((file: SourceFile): SchemaProblem[] => {
  const { value } = documentOf(file);
  const list = tableFileOf(file);
  const strangers = list.triggers.flatMap(({ path }) =>
    unknownKeys(valueAt(value, path), path, TRIGGER_FIELDS),
  );
  return [...listProblems(list), ...unknownKeys(value, [], TABLE_FIELDS), ...strangers];
});

const pluginProblems = memoize((source: TriggerList & { file: SourceFile }): SchemaProblem[] => {
  const own = listProblems(source);
  const reported = new Set(own.map(({ path }) => path.join('/')));
  const others = validate('oma', documentOf(source.file).value);
  return [...own, ...others.filter(({ path }) => !reported.has(path.join('/')))];
});

const testProblems = memoize((file: SourceFile): SchemaProblem[] => {
  const { value } = documentOf(file);
  const cases = valueAt(value, ['cases']);
  const undecided = (Array.isArray(cases) ? cases : []).flatMap((entry, index) =>
    isRecord(entry) && !('expect' in entry) && !('skill' in entry)
      ? [{ path: ['cases', index], message: t('This case needs "expect" or "skill".'), missing: true }]
      : [],
  );
  return [...validate('tests', value), ...undecided];
});

const configProblems = memoize((file: SourceFile) => validate('projectConfig', documentOf(file).value));

/** `source` is given for a file whose triggers are compiled. */
export function shapeProblems(
  file: SourceFile,
  source?: TriggerList & { file: SourceFile },
): SchemaProblem[] {
  if (source) return file.kind === 'plugin-source' ? pluginProblems(source) : listProblems(source);
  if (file.kind === 'tests') return testProblems(file);
  if (file.kind === 'config') return configProblems(file);
  return file.kind === 'table' || file.kind === 'loose-table' ? tableProblems(file) : [];
}

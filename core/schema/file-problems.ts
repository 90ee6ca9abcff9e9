/** What has the wrong shape in each kind of file. */
import { isRecord, memoize } from '../collections';
import { SILENCE } from '../config/silencing';
import { valueAt, type ValuePath } from '../document/document';
import { documentOf, type SourceFile } from '../project/project';
import { tableFileOf } from '../tables/tables';
import { readCaseList } from '../routing-tests/cases';
import { TRIGGER_KEYS } from '../triggers/fields';
import { TABLE_FIELDS, type TriggerList } from '../triggers/trigger-list';
import { validate, type SchemaProblem } from './validate';

/** Of one object. */
const MOST_UNKNOWN_KEYS = 100;

const ENTRY_KEYS = [...TRIGGER_KEYS, SILENCE];

function unknownKeys(value: unknown, path: ValuePath, knownKeys: readonly string[]): SchemaProblem[] {
  const unknown = isRecord(value) ? Object.keys(value).filter((key) => !knownKeys.includes(key)) : [];
  return unknown.slice(0, MOST_UNKNOWN_KEYS).map((key) => ({ path: [...path, key], message: '', knownKeys }));
}

function listProblems({ problem, triggers }: TriggerList): SchemaProblem[] {
  return [
    ...(problem ? [problem] : []),
    ...triggers.flatMap(({ problems, slips }) => [
      ...problems,
      ...slips.map((slip) => ({ ...slip, isSlip: true })),
    ]),
  ];
}

/** A table is judged by the hook's own reader, so a finding and a skipped trigger always go together. */
const tableProblems = memoize((file: SourceFile): SchemaProblem[] => {
  const { value } = documentOf(file);
  const list = tableFileOf(file);
  const strangers = list.triggers.flatMap(({ path }) => unknownKeys(valueAt(value, path), path, ENTRY_KEYS));
  return withSchema(listProblems(list), [...unknownKeys(value, [], TABLE_FIELDS), ...strangers]);
});

/** Our reader says best what it refuses. The schema adds what it has to say about other places. */
function withSchema(own: readonly SchemaProblem[], fromSchema: readonly SchemaProblem[]): SchemaProblem[] {
  const reported = new Set(own.map(({ path }) => path.join('/')));
  return [...own, ...fromSchema.filter(({ path }) => !reported.has(path.join('/')))];
}

const pluginProblems = memoize((source: TriggerList & { file: SourceFile }) =>
  withSchema(listProblems(source), validate('oma', documentOf(source.file).value)),
);

const testProblems = memoize((file: SourceFile) =>
  withSchema(readCaseList(file).problems, validate('tests', documentOf(file).value)),
);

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

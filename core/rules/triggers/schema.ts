import { t } from '@vscode/l10n';
import { isRecord } from '../../collections';
import { USER_CONFIG } from '../../config/user-config';
import { valueAt, valueSpan, type ValuePath } from '../../document/document';
import { removeValue, renameKey, setValue } from '../../edit/edit';
import { insertAt, replaceSpan } from '../../edit/text-edit';
import { documentOf, locateKey, locateValue, type Project, type SourceFile } from '../../project/project';
import { shapeProblems } from '../../schema/file-problems';
import type { SchemaProblem } from '../../schema/validate';
import { quote } from '../../text/display';
import { didYouMean } from '../../text/suggest';
import { triggerSources } from '../../tables/sources';
import { repeatedKeys } from '../repeated-keys';
import { fix, type Fix, type Report, type Rule } from '../rule';
import { repeatedIds } from './repeated-ids';
import { dataFiles } from './scope';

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
  const meant = didYouMean(key, unused);
  return {
    at: locateKey(file, path),
    severity: 'warning',
    message: describeUnknownKey(key, meant, isUserOption),
    fixes: () => keyFixes(file, path, meant),
  };
}

function keyFixes(file: SourceFile, path: ValuePath, meant?: string): (Fix | undefined)[] {
  const document = documentOf(file);
  const isFree = meant && valueAt(document.value, [...path.slice(0, -1), meant]) === undefined;
  return [
    isFree ? fix(t('Change to {0}', quote(meant)), file.path, renameKey(document, path, meant)) : undefined,
    fix(t('Remove {0}', quote(String(path.at(-1)))), file.path, removeValue(document, path)),
  ];
}

/** What was probably meant by a value of the wrong type. */
function mendedValue(value: unknown, { path, allowedValues, meantValue }: SchemaProblem): unknown {
  if (meantValue !== undefined || typeof value !== 'string' || value.trim() === '') return meantValue;
  if (allowedValues) return didYouMean(value, allowedValues);
  if (path.at(-1) === 'sensitiveCommands') return value.split(/\s*,\s*/).filter(Boolean);
  return path.at(-1) === 'defaults' && /^(true|false)$/.test(value) ? value === 'true' : undefined;
}

function shapeFixes(file: SourceFile, problem: SchemaProblem): (Fix | undefined)[] {
  const { path, meantKey, comment, isSlip } = problem;
  const document = documentOf(file);
  const value = mendedValue(valueAt(document.value, path), problem);
  if (meantKey || value === null) return keyFixes(file, path, meantKey);
  if (value === undefined) return [];
  const json = JSON.stringify(value);
  const title = t('Change to {0}', json);
  if (!comment) return [fix(title, file.path, setValue(document, path, value), isSlip)];
  return [
    fix(title, file.path, [replaceSpan({ ...valueSpan(document, path), end: comment.end }, json)]),
    fix(t('Keep it as a comment'), file.path, [insertAt(comment.start + 1, ' ')]),
  ];
}

function wrongShape(file: SourceFile, problem: SchemaProblem): Report {
  const { path, message, missing, meantKey, isSlip } = problem;
  return {
    at: (missing || meantKey ? locateKey : locateValue)(file, path),
    severity: isSlip ? 'warning' : undefined,
    message,
    fixes: () => shapeFixes(file, problem),
  };
}

function* checkShape(file: SourceFile, problems: readonly SchemaProblem[]): Generator<Report> {
  if (file.kind !== 'skill') yield* repeatedKeys(file);
  for (const problem of problems.filter(({ repeated }) => !repeated)) {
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

The hook skips a trigger that has the wrong shape, or an unknown key that looks like a guard; it never runs it with a
guard left out. Another unknown key is a warning, and so is a value that has one meaning, such as \`"priority": "10"\`.
All sections of a \`*.oma.yaml\` are checked.`,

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

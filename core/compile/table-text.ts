/** Writes triggers into the text of a project's table. */
import { t } from '@vscode/l10n';
import { groupBy } from '../collections';
import { membersAlong, valueAt, type Document } from '../document/document';
import { parseJson } from '../document/json';
import { hasComment, removeValue, setValue } from '../edit/edit';
import { indentationAt } from '../edit/render';
import { applyEdits, insertAt } from '../edit/text-edit';
import { FileError } from '../errors';
import { MAX_FILE_BYTES, MAX_TRIGGERS } from '../limits';
import { fileKindOf, PROJECT_TABLE } from '../project/file-kind';
import { documentOf, type Project } from '../project/project';
import { isCompiledHere } from '../tables/tables';
import { lineBreakOf } from '../text/lines';
import { entryFor } from '../triggers/fields';
import type { Trigger } from '../triggers/trigger';
import { FINGERPRINTS_KEY, recordedPath, recordFingerprints } from '../tables/fingerprint';
import { isFromSource, planCompile, tableEntryOf } from './plan';
import { commentFinder, rewriteList, type ListItem } from './rewrite-list';
import { awaitingEvidence } from './stranded';

/** The project's table, which must be readable, or an empty one. */
function tableDocument(project: Project): Document {
  const file = project.files.get(PROJECT_TABLE);
  return file ? documentOf(file) : parseJson('{}\n');
}

function withTriggers(table: Document, items: readonly ListItem[]): string {
  const [member] = membersAlong(table, ['triggers']);
  if (member) return applyEdits(table.text, [rewriteList(table, member.value, items)]);
  const values = items.map(({ value }) => value);
  return applyEdits(table.text, setValue(table, ['triggers'], values)!);
}

/** The hook refuses a table past the limits whole. */
export function assertWithinLimits(text: string, triggerCount: number): void {
  if (triggerCount <= MAX_TRIGGERS && new TextEncoder().encode(text).length <= MAX_FILE_BYTES) return;
  throw new FileError(
    PROJECT_TABLE,
    t(
      'It would pass the limit of {0} triggers or {1} MB, so it is not written.',
      MAX_TRIGGERS,
      MAX_FILE_BYTES / 2 ** 20,
    ),
  );
}

function withFingerprints(table: Document, fingerprints: object): string {
  const { text, value } = table;
  const path = [FINGERPRINTS_KEY];
  if (JSON.stringify(valueAt(value, path) ?? {}) === JSON.stringify(fingerprints)) return text;
  const [member] = membersAlong(table, path);
  const comments = member ? commentFinder(table)(member) : [];
  const lifted = comments.map(({ start, end }) => text.slice(start, end) + lineBreakOf(text));
  if (member && lifted.length > 0) {
    // Comments among the fingerprints move above them.
    const indentation = indentationAt(text, member.start);
    const edits = comments.map((comment) => ({ ...comment, text: '' }));
    edits.push(insertAt(member.start, lifted.join(indentation) + indentation));
    return withFingerprints(parseJson(applyEdits(text, edits)), fingerprints);
  }
  const canGo = Object.keys(fingerprints).length === 0 && !hasComment(table, path);
  return applyEdits(text, (canGo ? removeValue(table, path) : setValue(table, path, fingerprints))!);
}

/** A source goes by its plugin's name, or by its path if another has that name too. */
function fingerprintsFor(project: Project, triggers: readonly Trigger[]): object {
  const pathOf = (trigger: Trigger): string | undefined => {
    if (!isFromSource(trigger)) return recordedPath(project, trigger);
    return fileKindOf(trigger.file) === 'plugin-source' ? trigger.file : undefined;
  };
  const entries = [...groupBy(triggers, ({ plugin }) => plugin!)].flatMap(([plugin, own]) => {
    const isShared = new Set(own.map(pathOf)).size > 1 || !own.some(isFromSource);
    return own.map((trigger) => ({
      entry: tableEntryOf(project, trigger),
      source: (isShared && pathOf(trigger)) || plugin,
    }));
  });
  return recordFingerprints(entries);
}

/** The table's text after `compile`, or `undefined` where there is no table and none is needed. */
export function compiledText(project: Project): string | undefined {
  const { entries, stale } = planCompile(project);
  const current = project.files.get(PROJECT_TABLE)?.text;
  if (!isCompiledHere(project) || (current === undefined && !stale)) return current;

  const items = entries.map(({ trigger, old, kept }) => ({
    from: old?.path[1] as number | undefined,
    value: kept ? undefined : entryFor(trigger),
  }));
  const table = tableDocument(project);
  const waiting = new Set(awaitingEvidence(project));
  const ours = entries.map(({ trigger }) => trigger).filter((one) => isFromSource(one) || waiting.has(one));
  return withFingerprints(
    stale ? parseJson(withTriggers(table, items)) : table,
    fingerprintsFor(project, ours),
  );
}

/** The table's text with these entries at its end. */
export function withAddedEntries(project: Project, entries: readonly object[]): string {
  const table = tableDocument(project);
  const existing = membersAlong(table, ['triggers'])[0]?.value.members ?? [];
  const items = [...existing.map((_, from) => ({ from })), ...entries.map((value) => ({ value }))];
  const text = withTriggers(table, items);
  assertWithinLimits(text, items.length);
  return text;
}

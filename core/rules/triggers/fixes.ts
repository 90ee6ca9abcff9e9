/** Edits to a trigger that several rules offer. */
import { t } from '@vscode/l10n';
import { memoize } from '../../collections';
import type { Document } from '../../document/document';
import { valueAt } from '../../document/document';
import { removeValue, setValue, swapMembers } from '../../edit/edit';
import type { TextEdit } from '../../edit/text-edit';
import { wordKey } from '../../words/word-key';
import { documentOf, type Project, type SourceFile } from '../../project/project';
import { compiledCopies } from '../../tables/tables';
import { printable, quote, quoteAll } from '../../text/display';
import type { Row, Table } from '../../triggers/table';
import { triggerName, type Trigger } from '../../triggers/trigger';
import { fix, type Fix } from '../rule';

/** `oma`: a plugin source that OMA's own compiler accepts, which a fix must not end. `skill`: only keywords. */
export type Dialect = 'full' | 'oma' | 'skill';

const dialectOfFile = memoize((file: SourceFile): Dialect => {
  if (file.kind === 'skill' || file.kind === 'kiro-meta') return 'skill';
  if (file.kind !== 'plugin-source') return 'full';
  const entries = valueAt(documentOf(file).value, ['triggers']) as unknown[];
  const uses = (field: string): boolean => entries.some((entry) => valueAt(entry, [field]) !== undefined);
  return uses('context_hints') || uses('priority') ? 'full' : 'oma';
});

export function dialectOf(project: Project, trigger: Trigger): Dialect | undefined {
  const file = project.files.get(trigger.file);
  return file && dialectOfFile(file);
}

/** A compiled copy is never edited: the fix belongs in its source. */
export function editTrigger(
  project: Project,
  trigger: Trigger,
  title: string,
  edit: (document: Document) => readonly TextEdit[] | undefined,
  safe = false,
): Fix | undefined {
  const file = project.files.get(trigger.file);
  if (!file || compiledCopies(project).has(trigger)) return undefined;
  return fix(title, file.path, edit(documentOf(file)), safe);
}

export function removeTrigger(project: Project, trigger: Trigger): Fix | undefined {
  const path = dialectOf(project, trigger) === 'skill' ? trigger.keywordsPath : trigger.path;
  const title = t('Remove the trigger for {0}', printable(triggerName(trigger)));
  return editTrigger(project, trigger, title, (document) => removeValue(document, path));
}

/** The first copy of a keyword goes with all the others, and the last keyword with its trigger. Neither is `safe`. */
export function removeKeyword(
  project: Project,
  trigger: Trigger,
  index: number,
  safe = false,
): Fix | undefined {
  const { keywords, keys, keywordsPath } = trigger;
  const isFirstCopy = keys.indexOf(keys[index]!) === index;
  const kept = keywords.filter((_, other) => (isFirstCopy ? keys[other] !== keys[index] : other !== index));
  if (kept.length === 0) return removeTrigger(project, trigger);
  const isOne = kept.length === keywords.length - 1;
  const edit = (document: Document): TextEdit[] | undefined =>
    isOne ? removeValue(document, [...keywordsPath, index]) : setValue(document, keywordsPath, kept);
  return editTrigger(
    project,
    trigger,
    t('Remove the keyword {0}', quote(keywords[index]!)),
    edit,
    safe && isOne,
  );
}

/** Guards a trigger by those of the words that its keywords do not already hold. */
export function addGuard(project: Project, trigger: Trigger, words: readonly string[]): Fix | undefined {
  const usable = words.filter((word) => !trigger.keys.some((key) => key.includes(wordKey(word))));
  const dialect = dialectOf(project, trigger);
  if (usable.length === 0 || dialect === 'skill') return undefined;
  const [title, field, value] =
    dialect === 'oma'
      ? [t('Also require {0}', quote(usable[0]!)), 'context_required', usable.slice(0, 1)]
      : [t('Require one of the hints {0}', quoteAll(usable)), 'context_hints', usable];
  return editTrigger(project, trigger, title, (document) =>
    setValue(document, [...trigger.path, field], value),
  );
}

/** The priorities that no trigger of the layer has, going up or down from one. */
export function* freePriorities(
  table: Table,
  { layer, trigger }: Row,
  step: 1 | -1,
): Generator<number, never> {
  const taken = new Set(
    table.rows.filter((row) => row.layer === layer).map((row) => row.trigger.priority ?? 0),
  );
  for (let priority = trigger.priority ?? 0; ; priority += step) if (!taken.has(priority)) yield priority;
}

export function setPriority(project: Project, trigger: Trigger, priority: number): Fix | undefined {
  const title = t('Give {0} priority {1}', printable(triggerName(trigger)), priority);
  return editTrigger(project, trigger, title, (document) =>
    setValue(document, [...trigger.path, 'priority'], priority),
  );
}

/** Makes `row` outrank `rival`: by priority, or where the file may have none, by order. */
export function rankAbove(project: Project, table: Table, row: Row, rival: Row): Fix | undefined {
  const { trigger } = row;
  const dialect = dialectOf(project, trigger);
  if (row.layer !== rival.layer || trigger.command === rival.trigger.command || dialect === 'skill')
    return undefined;
  if (dialect === 'full') return setPriority(project, trigger, freePriorities(table, rival, 1).next().value);
  if (trigger.file !== rival.trigger.file) return undefined;
  const title = t(
    'Put {0} before {1}',
    printable(triggerName(trigger)),
    printable(triggerName(rival.trigger)),
  );
  return editTrigger(project, trigger, title, (document) =>
    swapMembers(document, trigger.path, rival.trigger.path),
  );
}

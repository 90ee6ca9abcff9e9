/** Edits to a trigger that several rules offer. */
import { t } from '@vscode/l10n';
import { memoize } from '../../collections';
import { valueAt, type Document, type ValuePath } from '../../document/document';
import { appendItem, hasComment, removeValue, setValue } from '../../edit/edit';
import { applyEdits, editBetween, type TextEdit } from '../../edit/text-edit';
import { wordKey } from '../../words/word-key';
import { documentOf, type Project, type SourceFile } from '../../project/project';
import { compiledCopies } from '../../tables/tables';
import { printable, quote, quoteAll } from '../../text/display';
import { isValid, triggerName, type Trigger } from '../../triggers/trigger';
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
): Fix | undefined {
  const file = project.files.get(trigger.file);
  if (!file || compiledCopies(project).has(trigger)) return undefined;
  return fix(title, file.path, edit(documentOf(file)));
}

export function removeTrigger(project: Project, trigger: Trigger): Fix | undefined {
  const path = dialectOf(project, trigger) === 'skill' ? trigger.keywordsPath : trigger.path;
  const title = t('Remove the trigger for {0}', printable(triggerName(trigger)));
  return editTrigger(project, trigger, title, (document) => removeValue(document, path));
}

/** Each step parses the file again, so there are only so many. */
const MOST_STEPS = 20;

/** Removes items of one of the trigger's lists, one by one, so that the others keep their text and comments. */
export function removeItems(
  project: Project,
  trigger: Trigger,
  title: string,
  list: ValuePath,
  indexes: readonly number[],
): Fix | undefined {
  return editTrigger(project, trigger, title, (document) => {
    if (indexes.length === 1) return removeValue(document, [...list, indexes[0]!]);
    let file = project.files.get(trigger.file)!;
    for (const index of indexes.toReversed()) {
      const edits = indexes.length <= MOST_STEPS && removeValue(documentOf(file), [...list, index]);
      if (!edits) return undefined;
      file = { ...file, text: applyEdits(file.text, edits) };
    }
    return [editBetween(document.text, file.text)];
  });
}

export function indexesOf<Item>(
  items: readonly Item[],
  passes: (item: Item, index: number) => boolean,
): number[] {
  return items.flatMap((item, index) => (passes(item, index) ? [index] : []));
}

/**
 * The first copy of a keyword goes with all the others, and the last keyword with its trigger.
 * Neither is `safe`, nor is a removal that takes a comment.
 */
export function removeKeyword(
  project: Project,
  trigger: Trigger,
  index: number,
  safe = false,
): Fix | undefined {
  const { keywords, keys, keywordsPath } = trigger;
  const copies = indexesOf(keys, (key) => key === keys[index]);
  const removed = copies[0] === index ? copies : [index];
  if (removed.length === keys.length) return removeTrigger(project, trigger);
  const words = [...new Set(removed.map((one) => keywords[one]!))];
  const removal = removeItems(
    project,
    trigger,
    t('Remove the keyword {0}', quoteAll(words)),
    keywordsPath,
    removed,
  );
  if (!removal || !safe || removed.length > 1) return removal;
  return {
    ...removal,
    safe: !hasComment(documentOf(project.files.get(trigger.file)!), [...keywordsPath, index]),
  };
}

export function isInKeyword({ keys }: Trigger, word: string): boolean {
  return keys.some((key) => key.includes(wordKey(word)));
}

/** Guards a trigger by words that its keywords do not hold. The guards that it has stay. */
export function addGuard(project: Project, trigger: Trigger, words: readonly string[]): Fix | undefined {
  const { hints, required, path } = trigger;
  const usable = words.filter((word) => !isInKeyword(trigger, word));
  const dialect = dialectOf(project, trigger);
  if (usable.length === 0 || dialect === 'skill' || !isValid(trigger)) return undefined;
  // One more hint would let more prompts through, not fewer.
  if (dialect === 'full' && hints.length === 0) {
    return editTrigger(project, trigger, t('Require one of the hints {0}', quoteAll(usable)), (document) =>
      setValue(document, [...path, 'context_hints'], usable),
    );
  }
  const [word, list] = [usable[0]!, [...path, 'context_required']];
  return editTrigger(project, trigger, t('Also require {0}', quote(word)), (document) =>
    Array.isArray(valueAt(document.value, list))
      ? appendItem(document, list, word)
      : setValue(document, list, [...required, word]),
  );
}

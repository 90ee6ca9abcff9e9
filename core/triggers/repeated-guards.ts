/** A merge of two branches can leave a guard's key twice in one trigger, and JSON then keeps only the later list. */
import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import { membersAlong, repeatedKeysOf, valueAt, type Document } from '../document/document';
import { quote } from '../text/display';
import type { ShapeProblem, Trigger } from './trigger';
import type { TriggerList } from './trigger-list';

const GUARD_KEYS = ['context_hints', 'context_required'];

function occurrences(text: string, piece: string): number {
  let count = 0;
  for (let index = text.indexOf(piece); index >= 0; index = text.indexOf(piece, index + 1)) count++;
  return count;
}

/** A quick test that needs no syntax tree: the table's text has a guard's key more often than its value does. */
export function mayRepeatGuards(text: string, value: unknown, { triggers }: TriggerList): boolean {
  const entries = valueAt(value, ['triggers']) as unknown[];
  return GUARD_KEYS.some((key) => {
    const hasKey = (entry: unknown): boolean => isRecord(entry) && key in entry;
    return (
      triggers.some(({ path }) => hasKey(valueAt(value, path))) &&
      occurrences(text, `"${key}"`) > entries.filter(hasKey).length
    );
  });
}

function repeatedGuardsOf(document: Document, { path }: Trigger): ShapeProblem[] {
  return repeatedKeysOf(membersAlong(document, path).at(-1)?.value.members ?? [])
    .filter(({ name }) => GUARD_KEYS.includes(name))
    .map(({ name }) => ({
      path: [...path, name],
      message: t('{0} is given twice, so the first would be lost.', quote(name)),
      repeated: true,
    }));
}

/** Makes each trigger that repeats a guard's key invalid. */
export function refuseRepeatedGuards(document: Document, list: TriggerList): TriggerList {
  if (document.repeatedKeys.length === 0) return list;
  const triggers = list.triggers.map((trigger) => {
    const repeated = repeatedGuardsOf(document, trigger);
    return repeated.length > 0 ? { ...trigger, problems: [...trigger.problems, ...repeated] } : trigger;
  });
  return { ...list, triggers };
}

/** Tells which trigger of the old table became which of the new, and what changed in it. */
import { pairBy } from '../../pairing';
import { winningPrompt } from '../../matcher/witness';
import { composed, normalize } from '../../text/fold';
import { fieldValue, TRIGGER_FIELDS, type FieldValue } from '../../triggers/fields';
import { isInCrowd } from '../../tables/rivalry';
import type { Row } from '../../triggers/table';
import type { Trigger } from '../../triggers/trigger';
import type { TablePair } from '../../reroutes/untouched';

export interface FieldChange {
  readonly field: string;
  readonly before: FieldValue;
  readonly after: FieldValue;
}

export interface TriggerChanges {
  readonly added: readonly Row[];
  readonly removed: readonly Row[];
  readonly changed: readonly { readonly row: Row; readonly fields: readonly FieldChange[] }[];
  /** They could win a prompt before, and now cannot. */
  readonly unreachable: readonly Row[];
}

const COMPARED_FIELDS = TRIGGER_FIELDS.filter(({ role }) => role !== 'origin');

/** By their names in the file. */
function fieldsOf(trigger: Trigger): Record<string, FieldValue> {
  return Object.fromEntries(COMPARED_FIELDS.map((field) => [field.name, fieldValue(trigger, field)]));
}

/** The order and the letter case of words mean nothing. Any other change of spelling can move a prompt. */
function comparable(value: FieldValue): string {
  if (typeof value === 'object') return [...new Set(value.map(normalize))].sort().join('\n');
  return composed(JSON.stringify(value));
}

function changedFields(old: Trigger, current: Trigger): FieldChange[] {
  const before = fieldsOf(old);
  return Object.entries(fieldsOf(current))
    .map(([field, after]) => ({ field, before: before[field]!, after }))
    .filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after))
    .filter((change) => comparable(change.before) !== comparable(change.after));
}

/** From the surest sign of being the same trigger to the weakest. */
const IDENTITIES: readonly ((trigger: Trigger) => string | undefined)[] = [
  (trigger) => JSON.stringify(fieldsOf(trigger)),
  (trigger) => Object.values(fieldsOf(trigger)).map(comparable).join('\0'),
  ({ id }) => id,
  ({ command, keywords }) => `${command}\0${comparable(keywords)}`,
  ({ command }) => command,
  ({ keywords }) => comparable(keywords),
];

export function compareTriggers({ before, after, untouched }: TablePair): TriggerChanges {
  const oldOf = new Map([...untouched].filter(([row, old]) => row.layer === old.layer));
  for (const identity of IDENTITIES) {
    pairBy(oldOf, after.rows, before.rows, ({ layer, trigger }) => {
      const key = identity(trigger);
      return key === undefined ? undefined : `${layer}\0${key}`;
    });
  }
  const kept = new Set(oldOf.values());
  const pairs = [...oldOf].sort(([a], [b]) => a.rank - b.rank);
  const lostAllPrompts = ([row, old]: [Row, Row]): boolean =>
    !untouched.has(row) &&
    !isInCrowd(after, row) &&
    !isInCrowd(before, old) &&
    winningPrompt(after, row) === undefined &&
    winningPrompt(before, old) !== undefined;
  return {
    added: after.rows.filter((row) => !oldOf.has(row)),
    removed: before.rows.filter((row) => !kept.has(row)),
    changed: pairs
      .map(([row, old]) => ({ row, fields: changedFields(old.trigger, row.trigger) }))
      .filter(({ fields }) => fields.length > 0),
    // A built-in trigger that the project replaces with its own lives on in that one.
    unreachable: pairs
      .filter((pair) => !after.fault && !pair[0].replacedBy && lostAllPrompts(pair))
      .map(([row]) => row),
  };
}

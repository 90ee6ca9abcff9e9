/** The one list of a trigger's fields. Reading, compiling and comparing triggers all go by it. */

export interface TriggerFields {
  readonly id?: string;
  readonly keywords: readonly string[];
  readonly command: string;
  readonly plugin?: string;
  readonly required: readonly string[];
  readonly description?: string;
  readonly hints: readonly string[];
  /** Only where the file gives one. */
  readonly priority?: number;
  readonly topic: boolean;
  readonly exact: boolean;
}

export type FieldValue = Required<TriggerFields>[keyof TriggerFields];

type TypeName<Value> = Value extends string
  ? 'text'
  : Value extends number
    ? 'number'
    : Value extends boolean
      ? 'flag'
      : 'words';

export interface Field<Value = FieldValue> {
  /** Its key in a file. */
  readonly name: string;
  /** Its key in OMA's early tables. */
  readonly earlyName?: string;
  readonly type: TypeName<Value>;
  /** It decides which prompts fire the trigger, describes it to people, or records where it came from. */
  readonly role: 'routing' | 'label' | 'origin';
  /** OMA's own compiler writes it too. */
  readonly oma: boolean;
}

/** In the order in which `compile` writes them: that of OMA's compiler, then ours. */
const FIELDS: { readonly [Property in keyof TriggerFields]-?: Field<Required<TriggerFields>[Property]> } = {
  id: { name: 'id', type: 'text', role: 'label', oma: true },
  keywords: { name: 'keywords', earlyName: 'keyword', type: 'words', role: 'routing', oma: true },
  command: { name: 'command', earlyName: 'route', type: 'text', role: 'routing', oma: true },
  plugin: { name: 'plugin', type: 'text', role: 'origin', oma: true },
  required: { name: 'context_required', type: 'words', role: 'routing', oma: true },
  description: { name: 'description', type: 'text', role: 'label', oma: true },
  hints: { name: 'context_hints', type: 'words', role: 'routing', oma: false },
  priority: { name: 'priority', type: 'number', role: 'routing', oma: false },
  topic: { name: 'topic', type: 'flag', role: 'routing', oma: false },
  exact: { name: 'exact', type: 'flag', role: 'routing', oma: false },
};

export type TriggerField = Field & { readonly property: keyof TriggerFields };

export const TRIGGER_FIELDS = Object.entries(FIELDS).map(
  ([property, field]) => ({ ...field, property }) as TriggerField,
);

/** Every key that a trigger may have in a file. */
export const TRIGGER_KEYS = TRIGGER_FIELDS.flatMap(({ name, earlyName }) =>
  earlyName ? [name, earlyName] : name,
);

const DEFAULTS = { text: '', words: [], number: 0, flag: false };

/** What a field is worth, also where the file leaves it out. */
export function fieldValue(trigger: TriggerFields, { property, type }: TriggerField): FieldValue {
  return trigger[property] ?? DEFAULTS[type];
}

/** A trigger as it is written to a table. OMA's fields are always there, and ours only where they are used. */
export function entryFor(trigger: TriggerFields): Record<string, unknown> {
  return Object.fromEntries(
    TRIGGER_FIELDS.map(({ name, property, oma }) => {
      const value = trigger[property];
      const isUnused = value === false || (typeof value === 'object' && value.length === 0);
      return [name, isUnused && !oma ? undefined : value];
    }),
  );
}

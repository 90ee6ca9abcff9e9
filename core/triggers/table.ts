import { WordIndex } from '../words/word-index';
import { BUILT_IN_TRIGGERS } from './built-in';
import type { TriggerList } from './trigger-list';
import { isValid, type Trigger } from './trigger';

export type Layer = 'personal' | 'project' | 'default';

/** A trigger in its place among the layers. */
export interface Row {
  readonly trigger: Trigger;
  readonly layer: Layer;
  /** The row's index: of those that a prompt fires, the lowest wins. */
  readonly rank: number;
  /** The trigger of a higher layer that shares a keyword and the command. */
  readonly replacedBy?: Trigger;
  /** By keyword index, the trigger of a higher layer that took that keyword. */
  readonly takenBy?: readonly (Trigger | undefined)[];
}

/** A table file that cannot be read. */
export interface TableFault {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

export interface Table {
  readonly rows: readonly Row[];
  /** The rows that list each keyword, best rank first. */
  readonly keywords: WordIndex<Row>;
  /** With a fault nothing fires: the unreadable file may be what guards a keyword. */
  readonly fault?: TableFault;
}

export interface Layers {
  readonly personal?: TriggerList;
  readonly project?: TriggerList;
  /** False where the user config drops the built-in triggers. */
  readonly defaults: boolean;
  readonly fault?: TableFault;
}

const NOT_OVERRIDDEN: Pick<Row, 'replacedBy' | 'takenBy'> = {};

function overrides(trigger: Trigger, higher: WordIndex<Row>): typeof NOT_OVERRIDDEN {
  if (trigger.keys.every((key) => higher.get(key).length === 0)) return NOT_OVERRIDDEN;
  const rivals = trigger.keys.map((key) => higher.get(key));
  return {
    replacedBy: rivals.flat().find((row) => row.trigger.command === trigger.command)?.trigger,
    takenBy: rivals.map((rows) => rows[0]?.trigger),
  };
}

export function resolveTable({ personal, project, defaults, fault }: Layers): Table {
  const rows: Row[] = [];
  const keywords = new WordIndex<Row>();

  function addLayer(layer: Layer, triggers: readonly Trigger[] = []): void {
    const ranked = triggers.toSorted((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
    const first = rows.length;
    ranked.forEach((trigger) => {
      const { replacedBy, takenBy } = first > 0 ? overrides(trigger, keywords) : NOT_OVERRIDDEN;
      rows.push({ trigger, layer, rank: rows.length, replacedBy, takenBy });
    });
    // Indexed only now, so that a layer is compared with the higher ones alone.
    rows.slice(first).forEach((row) => keywords.add(row.trigger.keys, row));
  }

  addLayer('personal', personal?.triggers);
  addLayer('project', project?.triggers);
  if (defaults && !personal?.dropsDefaults && !project?.dropsDefaults) {
    addLayer('default', BUILT_IN_TRIGGERS);
  }
  return { rows, keywords, fault };
}

/** The indexes of the keywords through which a row can still fire. */
export function activeKeywords({ trigger, replacedBy, takenBy }: Row): number[] {
  if (!isValid(trigger) || replacedBy) return [];
  return trigger.keys.flatMap((key, index) => (key && !takenBy?.[index] ? [index] : []));
}

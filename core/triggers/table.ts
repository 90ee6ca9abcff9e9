import { memoize } from '../collections';
import { WordIndex } from '../words/word-index';
import { BUILT_IN_TRIGGERS } from './built-in';
import type { TriggerList } from './trigger-list';
import { isValid, type Trigger } from './trigger';

export type Layer = 'personal' | 'project' | 'user' | 'default';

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
  /** A sensitive command takes no typo or compound of its words. */
  readonly isSensitive: (command: string) => boolean;
}

export interface Layers {
  readonly personal?: TriggerList;
  readonly project?: TriggerList;
  readonly user?: TriggerList;
  /** False where the user config drops the built-in triggers. */
  readonly defaults: boolean;
  readonly fault?: TableFault;
  readonly isSensitive?: Table['isSensitive'];
}

const NOT_OVERRIDDEN: Pick<Row, 'replacedBy' | 'takenBy'> = {};

/** The best of the rows that list a keyword, for each of their commands. */
const bestByCommand = (rows: readonly Row[]): Map<string, Trigger> =>
  new Map(rows.toReversed().map(({ trigger }) => [trigger.command, trigger]));

function overridesIn(higher: WordIndex<Row>): (trigger: Trigger) => typeof NOT_OVERRIDDEN {
  const commandsOf = memoize(bestByCommand);
  return ({ keys, command }) => {
    if (keys.every((key) => higher.get(key).length === 0)) return NOT_OVERRIDDEN;
    const rivals = keys.map((key) => higher.get(key));
    return {
      replacedBy: rivals.map((rows) => commandsOf(rows).get(command)).find(Boolean),
      takenBy: rivals.map((rows) => rows[0]?.trigger),
    };
  };
}

export function resolveTable(layers: Layers): Table {
  const { personal, project, user, defaults, fault, isSensitive = () => false } = layers;
  const rows: Row[] = [];
  const keywords = new WordIndex<Row>();

  function addLayer(layer: Layer, triggers: readonly Trigger[] = []): void {
    const ranked = triggers.toSorted((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
    const first = rows.length;
    const overrides = overridesIn(keywords);
    ranked.forEach((trigger) => {
      const { replacedBy, takenBy } = overrides(trigger);
      rows.push({ trigger, layer, rank: rows.length, replacedBy, takenBy });
    });
    // Indexed only now, so that a layer is compared with the higher ones alone.
    rows.slice(first).forEach((row) => keywords.add(row.trigger.keys, row));
  }

  addLayer('personal', personal?.triggers);
  addLayer('project', project?.triggers);
  addLayer('user', user?.triggers);
  if (defaults && ![personal, project, user].some((list) => list?.dropsDefaults)) {
    addLayer('default', BUILT_IN_TRIGGERS);
  }
  return { rows, keywords, fault, isSensitive };
}

/** The indexes of the keywords through which a row can still fire. */
export function activeKeywords({ trigger, replacedBy, takenBy }: Row): number[] {
  if (!isValid(trigger) || replacedBy) return [];
  return trigger.keys.flatMap((key, index) => (key && !takenBy?.[index] ? [index] : []));
}

import type { SourceFile } from '../project/project';
import { composed } from '../text/fold';
import type { SkillFields } from './fields';
import type { Placement } from './placement';
import { commandOf, type Slot } from './shelf';

/** Why nobody can run a skill or command. */
export type Obstacle =
  /** It lies where Claude Code does not look. */
  | 'misplaced'
  /** It lies in a plugin, outside the folders that the plugin lists. */
  | 'unlisted'
  /** Its front matter hides it from both the model and the user. */
  | 'hidden'
  /** `skillOverrides` has it off. */
  | 'turned-off';

/** A skill or command, by the names that Claude Code gives it. */
export interface Runnable extends Placement {
  /** What a user types: `/name` or `/plugin:name`. */
  readonly command: string;
  /** The same without the slash and the plugin. */
  readonly name: string;
  /** The other names that reach it, each with its slash. */
  readonly aliases: readonly string[];
  readonly kind: Slot['kind'];
  /** `project` includes the plugins whose source is in the project. `plugin` is for installed ones. */
  readonly origin: 'project' | 'user' | 'plugin' | 'built-in';
  readonly plugin?: string;
  /** Outside the project, its path is absolute. */
  readonly file?: SourceFile;
  readonly fields: SkillFields;
  readonly modelMayCall: boolean;
  readonly obstacle?: Obstacle;
}

/** The `name` in the front matter is an alias, except for a command outside any plugin. */
export function runnableIn(slot: Slot, fields: SkillFields, origin: Runnable['origin']): Runnable {
  const { kind, plugin } = slot;
  const label = kind === 'skill' || plugin !== undefined ? fields.name : '';
  const name = (slot.takesLabel && label) || slot.name;
  const command = commandOf({ plugin, name });
  const labelled = label === '' ? [] : [commandOf({ plugin, name: label }), `/${label}`];
  return {
    command,
    name,
    aliases: [...new Set(labelled)].filter((alias) => alias !== command),
    kind,
    origin,
    plugin,
    fields,
    scope: '',
    apart: false,
    modelMayCall: !fields.slashOnly,
    obstacle: fields.slashOnly && fields.modelOnly ? 'hidden' : undefined,
  };
}

export function obstructed(runnable: Runnable, obstacle: Obstacle): Runnable {
  return { ...runnable, modelMayCall: false, obstacle };
}

/** With its `skillOverrides` setting applied. The same object if there is none. */
export function overridden(runnable: Runnable, override: unknown): Runnable {
  if (runnable.plugin !== undefined || runnable.obstacle) return runnable;
  if (override === 'off') return obstructed(runnable, 'turned-off');
  return override === 'user-invocable-only' ? { ...runnable, modelMayCall: false } : runnable;
}

/** A name as the catalogue has it. The Skill tool takes one without its slash. */
export function withSlash(name: string): string {
  return composed(name.startsWith('/') ? name : `/${name}`);
}

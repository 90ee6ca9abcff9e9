/** The hooks of a settings file, as far as it has the right shape. */
import { isRecord } from '../collections';
import { valueAt, type ValuePath } from '../document/document';

export interface HookGroup {
  readonly event: string;
  readonly path: ValuePath;
  readonly value: Readonly<Record<string, unknown>>;
}

export interface HookEntry extends HookGroup {
  readonly group: HookGroup;
}

function recordsOf(event: string, path: ValuePath, list: unknown): HookGroup[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((value, index) => (isRecord(value) ? { event, path: [...path, index], value } : []));
}

export function eventsOf(settings: unknown): [event: string, groups: unknown][] {
  const hooks = valueAt(settings, ['hooks']);
  return isRecord(hooks) ? Object.entries(hooks) : [];
}

export function groupsOf(settings: unknown): HookGroup[] {
  return eventsOf(settings).flatMap(([event, groups]) => recordsOf(event, ['hooks', event], groups));
}

export function entriesOf(settings: unknown): HookEntry[] {
  return groupsOf(settings).flatMap((group) =>
    recordsOf(group.event, [...group.path, 'hooks'], group.value.hooks).map((hook) => ({ ...hook, group })),
  );
}

/** Empty for a hook that runs no command. */
export function commandOf({ value }: HookEntry): string {
  return value.type === 'command' && typeof value.command === 'string' ? value.command : '';
}

/** The outermost value that would be empty without the hook, up to its group. */
export function removalPath({ path, group }: HookEntry): ValuePath {
  return (group.value.hooks as unknown[]).length === 1 ? group.path : path;
}

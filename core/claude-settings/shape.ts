/** What Claude Code accepts in a settings file or a plugin's hooks.json. The rules and registration both ask here. */
import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import { valueAt, type ValuePath } from '../document/document';
import { quote } from '../text/display';
import { eventsOf } from './entries';
import { HOOK_EVENTS } from './events';
import { GROUP_FIELDS, HOOK_TYPES, type Fields } from './hook-types';
import { CHOICE_SETTINGS, STRICT_SETTINGS } from './other-settings';
import { describeWrongType, hasType, type ValueType } from './value-type';

export interface ShapeFault {
  /** `flat`: a hook where its group belongs. `misplaced`: an event that is not directly under "hooks". */
  readonly kind: 'wrong-type' | 'missing' | 'flat' | 'misplaced';
  /** The value at fault; for `missing`, the object that lacks `field`. */
  readonly path: ValuePath;
  readonly message: string;
  /** Claude Code ignores the whole file, and not only this hook. */
  readonly fatal: boolean;
  readonly expected?: ValueType;
  readonly field?: string;
}

type Faults = Iterable<Omit<ShapeFault, 'fatal'>, void, void>;

function wrongType(path: ValuePath, expected: ValueType): Omit<ShapeFault, 'fatal'> {
  const name = path.at(-1);
  const message =
    typeof name === 'string'
      ? describeWrongType(quote(name), expected)
      : t('This must be an object in braces.');
  return { kind: 'wrong-type', path, expected, message };
}

function missing(path: ValuePath, field: string): Omit<ShapeFault, 'fatal'> {
  return { kind: 'missing', path, field, message: t('{0} is missing.', quote(field)) };
}

function* fieldFaults(path: ValuePath, value: Record<string, unknown>, fields: Fields): Faults {
  for (const [field, { type, required }] of fields) {
    if (value[field] !== undefined) {
      if (!hasType(value[field], type)) yield wrongType([...path, field], type);
    } else if (required) yield missing(path, field);
  }
}

function hookFaults(path: ValuePath, hook: unknown): Faults {
  if (!isRecord(hook)) return [wrongType(path, 'object')];
  const fields = HOOK_TYPES.get(hook.type as string)?.fields;
  if (fields) return fieldFaults(path, hook, fields);
  if (hook.type !== undefined) return [wrongType([...path, 'type'], [...HOOK_TYPES.keys()])];
  return [missing(path, 'type')];
}

function* groupFaults(path: ValuePath, group: unknown): Faults {
  if (!isRecord(group)) return yield wrongType(path, 'object');
  if (!('hooks' in group) && ('command' in group || 'type' in group)) {
    const example = '{"hooks": [{"type": "command", "command": …}]}';
    return yield { kind: 'flat', path, message: t('A hook must be inside a "hooks" list: {0}.', example) };
  }
  yield* fieldFaults(path, group, GROUP_FIELDS);
  if (!Array.isArray(group.hooks)) return;
  for (const [index, hook] of group.hooks.entries()) yield* hookFaults([...path, 'hooks', index], hook);
}

function* eventFaults(path: ValuePath, groups: unknown): Faults {
  if (groups === null) return;
  if (!Array.isArray(groups)) return yield wrongType(path, 'list');
  for (const [index, group] of groups.entries()) yield* groupFaults([...path, index], group);
}

function* misplacedEvents(path: ValuePath, parent: unknown): Iterable<ShapeFault> {
  for (const [event, groups] of Object.entries(isRecord(parent) ? parent : {})) {
    const info = HOOK_EVENTS.get(event);
    if (!info) continue;
    yield {
      kind: 'misplaced',
      path: [...path, event],
      message: t('{0} must be directly inside the top-level "hooks" object.', quote(event)),
      fatal: Boolean(info.guards) && groups !== null && !(Array.isArray(groups) && groups.length === 0),
    };
  }
}

export function* hookShapeFaults(settings: unknown): Iterable<ShapeFault, void, void> {
  if (!isRecord(settings)) return yield { ...wrongType([], 'object'), fatal: true };
  yield* misplacedEvents([], settings);
  const { hooks } = settings;
  if (hooks !== undefined && !isRecord(hooks)) {
    yield { ...wrongType(['hooks'], 'object'), fatal: Array.isArray(hooks) && hooks.some(isRecord) };
  }
  for (const [event, groups] of eventsOf(settings)) {
    const info = HOOK_EVENTS.get(event);
    if (!info) yield* misplacedEvents(['hooks', event], groups);
    else
      for (const fault of eventFaults(['hooks', event], groups))
        yield { ...fault, fatal: Boolean(info.guards) };
  }
}

export function* settingFaults(settings: unknown): Iterable<ShapeFault> {
  for (const { path, type } of STRICT_SETTINGS) {
    const value = valueAt(settings, path);
    if (value !== undefined && !hasType(value, type)) yield { ...wrongType(path, type), fatal: true };
  }
  const statusLine = valueAt(settings, ['statusLine']);
  const absent = isRecord(statusLine) && ['type', 'command'].find((field) => !(field in statusLine));
  if (absent) yield { ...missing(['statusLine'], absent), fatal: true };
}

/** Apart from the other faults, as a newer Claude Code may know the value. */
export function* choiceFaults(settings: unknown): Iterable<ShapeFault, void, void> {
  for (const { path, type } of CHOICE_SETTINGS) {
    const value = valueAt(settings, path);
    if (typeof value === 'string' && !hasType(value, type)) yield { ...wrongType(path, type), fatal: true };
  }
}

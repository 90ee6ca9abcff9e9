/** The `hooks` of Claude Code's settings as a schema, made from the same data as the `hooks-*` rules. */
import { t } from '@vscode/l10n';
import { HOOK_EVENTS, type HookEventInfo } from '../../core/claude-settings/events';
import { GROUP_FIELDS, HOOK_TYPES, type Field, type Fields } from '../../core/claude-settings/hook-types';
import { memoize } from '../../core/collections';
import { valueAt, type ValuePath } from '../../core/document/document';
import type { FileKind } from '../../core/project/file-kind';
import { markdownCode, markdownText } from '../../core/text/display';
import type { Schema } from './schema';

/** `hooks`, the event, the group, `hooks` and the hook. */
export const HOOK_DEPTH = 5;

export function isHookSettings(kind: FileKind): boolean {
  return kind === 'settings' || kind === 'plugin-hooks';
}

const SHAPES = {
  string: { type: 'string' },
  url: { type: 'string' },
  boolean: { type: 'boolean' },
  positive: { type: 'number' },
  count: { type: 'integer' },
  list: { type: 'array' },
  strings: { type: 'array', items: { type: 'string' } },
  object: { type: 'object' },
};

function toSchema(field: Field): Schema {
  const shape = typeof field.type === 'string' ? SHAPES[field.type] : { type: 'string', enum: field.type };
  return { ...shape, description: field.describe() };
}

function toProperties(fields: Fields): Record<string, Schema> {
  return Object.fromEntries([...fields].map(([name, field]) => [name, toSchema(field)]));
}

function hookSchema(fields: Fields): Schema {
  const kinds = [...HOOK_TYPES].map(
    ([name, kind]) => `- ${markdownCode(name)}: ${markdownText(kind.describe())}`,
  );
  const typeField = { type: 'string', enum: [...HOOK_TYPES.keys()], markdownDescription: kinds.join('\n') };
  return { type: 'object', properties: { type: typeField, ...toProperties(fields) } };
}

/** In Markdown. */
function describeMatcher({ matcher }: HookEventInfo): string {
  if (!matcher) return t('This event ignores "matcher".');
  const subject = t('The matcher is compared with {0}.', markdownText(matcher.subject()));
  const values = matcher.values.map(markdownCode).join(', ');
  if (!values) return subject;
  return `${subject} ${matcher.closed ? t('It is one of {0}.', values) : t('Examples: {0}.', values)}`;
}

function eventSchema(event: HookEventInfo, hook: Schema): Schema {
  const { matcher, hooks } = toProperties(GROUP_FIELDS);
  const about = describeMatcher(event);
  const properties = {
    matcher: {
      ...matcher,
      markdownDescription: event.matcher ? `${markdownText(matcher!.description!)}\n\n${about}` : about,
      examples: event.matcher?.values,
      deprecated: !event.matcher,
    },
    hooks: { ...hooks, items: hook },
  };
  const markdownDescription = `${markdownText(event.describe())}\n\n${about}`;
  return { type: 'array', markdownDescription, items: { type: 'object', properties } };
}

const schemaFor = memoize((hookFields: Fields): Schema => {
  const hook = hookSchema(hookFields);
  const properties = Object.fromEntries(
    [...HOOK_EVENTS].map(([name, event]) => [name, eventSchema(event, hook)]),
  );
  return {
    properties: { hooks: { type: 'object', description: t('What Claude Code runs, by event.'), properties } },
  };
});

/** A hook's fields depend on its `type`, so the schema is that for the hook which `path` leads into. */
export function hookSettingsSchema(settings: unknown, path: ValuePath): Schema {
  const type = valueAt(settings, [...path.slice(0, HOOK_DEPTH), 'type']);
  return schemaFor((HOOK_TYPES.get(type as string) ?? HOOK_TYPES.get('command')!).fields);
}

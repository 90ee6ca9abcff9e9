/** None is safe to make unasked: each turns on a hook or a file that Claude Code has been skipping. */
import { t } from '@vscode/l10n';
import { HOOK_EVENTS } from '../../claude-settings/events';
import { HOOK_TYPES } from '../../claude-settings/hook-types';
import type { ShapeFault } from '../../claude-settings/shape';
import { hasType, type ValueType } from '../../claude-settings/value-type';
import { isRecord } from '../../collections';
import { valueAt, type Document } from '../../document/document';
import { setValue } from '../../edit/edit';
import { renderFlow } from '../../edit/render';
import { replaceSpan, type TextEdit } from '../../edit/text-edit';
import { truncate } from '../../text/display';
import { didYouMean } from '../../text/suggest';
import { fix, type Fix } from '../rule';
import type { SettingsFile } from './scope';

type Fields = Record<string, unknown>;

/** The first type whose required fields the hook has. */
function likelyType(hook: Fields): string | undefined {
  return [...HOOK_TYPES].find(([, { fields }]) =>
    [...fields].every(([name, { required }]) => !required || name in hook),
  )?.[0];
}

function likelyValue(value: unknown, expected: ValueType, key: unknown): unknown {
  if (typeof expected !== 'string')
    return typeof value === 'string' ? didYouMean(value, expected) : undefined;
  if (expected === 'list' || expected === 'strings') return value === null ? [] : [value];
  if (key === 'matcher' && hasType(value, 'strings')) return (value as string[]).join('|');
  if (typeof value !== 'string') return undefined;
  return expected === 'positive' || expected === 'count'
    ? Number(value)
    : new Map([
        ['true', true],
        ['false', false],
      ]).get(value);
}

function wrapEvents(document: Document): TextEdit[] | undefined {
  const { value, root, extensions } = document;
  if (!root || !isRecord(value) || 'hooks' in value || extensions.length > 0) return undefined;
  const only = (isEvent: boolean): Fields =>
    Object.fromEntries(Object.entries(value).filter(([key]) => HOOK_EVENTS.has(key) === isEvent));
  return [replaceSpan(root, renderFlow(document, { ...only(false), hooks: only(true) }, ''))];
}

export function shapeFix(
  { file, document }: SettingsFile,
  { kind, path, expected, field }: ShapeFault,
): Fix | undefined {
  const value = valueAt(document.value, path);
  switch (kind) {
    case 'flat': {
      const { matcher, ...hook } = value as Fields;
      const group = { matcher, hooks: [{ type: likelyType(hook), ...hook }] };
      return fix(t('Put the hook into a "hooks" list'), file.path, setValue(document, path, group));
    }
    case 'misplaced':
      return path.length === 1
        ? fix(t('Put the events into "hooks"'), file.path, wrapEvents(document))
        : undefined;
    case 'missing': {
      const type = field === 'type' && likelyType(value as Fields);
      return type
        ? fix(t('Add {0}', `"type": "${type}"`), file.path, setValue(document, [...path, field], type))
        : undefined;
    }
    case 'wrong-type': {
      const likely = likelyValue(value, expected!, path.at(-1));
      if (!hasType(likely, expected!)) return undefined;
      return fix(
        t('Change to {0}', truncate(JSON.stringify(likely), 40)),
        file.path,
        setValue(document, path, likely),
      );
    }
  }
}

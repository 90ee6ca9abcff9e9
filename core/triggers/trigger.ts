import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import type { ValuePath } from '../document/document';
import { wordKey } from '../words/word-key';
import { commandHazard } from './command';
import { FieldReader, type ShapeProblem } from './field-reader';
import { TRIGGER_FIELDS, type TriggerFields } from './fields';

export type { ShapeProblem };

/** One trigger, whichever file and dialect it was written in. Lists keep the indexes of the file. */
export interface Trigger extends TriggerFields {
  readonly file: string;
  readonly path: ValuePath;
  readonly keywordsPath: ValuePath;
  readonly commandPath: ValuePath;
  /** The keywords as they are compared; empty for one that is unusable. */
  readonly keys: readonly string[];
  /** With any of these, the trigger is invalid. */
  readonly problems: readonly ShapeProblem[];
  /** Values of the wrong type that have one meaning, and were read so. */
  readonly slips: readonly ShapeProblem[];
}

export function readTrigger(value: unknown, file: string, path: ValuePath): Trigger {
  const entry = isRecord(value) ? value : {};
  const reader = new FieldReader(entry, path);
  const keys: Partial<Record<keyof TriggerFields, string>> = {};
  const values: Partial<Record<keyof TriggerFields, unknown>> = {};
  for (const field of TRIGGER_FIELDS) {
    values[field.property] = reader[field.type]((keys[field.property] = reader.keyOf(field)));
  }
  const fields = values as TriggerFields;
  if (Array.isArray(entry.keywords) && fields.keywords.length === 0)
    reader.report(t('List at least one keyword.'), ['keywords']);
  if (fields.command?.trim() === '')
    reader.report(t('The command is empty. Name one, such as "/review".'), [keys.command!]);
  reader.refuseMisspeltGuards();

  // A spread would copy each field once more, which doubles the time to read a table.
  return Object.assign(fields, {
    command: fields.command ?? '',
    file,
    path,
    keywordsPath: [...path, keys.keywords!],
    commandPath: [...path, keys.command!],
    keys: fields.keywords.map(wordKey),
    slips: reader.slips,
    problems: isRecord(value)
      ? reader.problems
      : [{ path, message: t('A trigger must be an object with "keywords" and "command".') }],
  });
}

/** An invalid trigger never fires, but still takes its keywords from lower layers. */
export function isValid({ problems, command }: Trigger): boolean {
  return problems.length === 0 && commandHazard(command) === undefined;
}

/** For an invalid trigger. */
export function firstProblem({ problems, commandPath }: Trigger): ShapeProblem {
  return problems[0] ?? { path: commandPath, message: t('The command is unsafe.') };
}

export function whyInvalid(trigger: Trigger): string {
  return firstProblem(trigger).message;
}

/** How a trigger is named in a sentence. */
export function triggerName({ id, command, keywords }: Trigger): string {
  return command || id || keywords[0] || '?';
}

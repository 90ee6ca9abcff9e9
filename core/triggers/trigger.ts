import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import type { ValuePath } from '../document/document';
import { MAX_WORD_LENGTH } from '../limits';
import { wordKey } from '../words/word-key';
import { commandHazard } from './command';
import { TRIGGER_FIELDS, type TriggerField, type TriggerFields } from './fields';

/** A field that has the wrong shape, by its path in the file. */
export interface ShapeProblem {
  readonly path: ValuePath;
  readonly message: string;
  /** The value is absent, so `path` names the object that lacks it. */
  readonly missing?: boolean;
}

/** One trigger, whichever file and dialect it was written in. Lists keep the indexes of the file. */
export interface Trigger extends TriggerFields {
  readonly file: string;
  readonly path: ValuePath;
  readonly keywordsPath: ValuePath;
  readonly commandPath: ValuePath;
  /** The keywords as they are compared; empty for one that is unusable. */
  readonly keys: readonly string[];
  readonly problems: readonly ShapeProblem[];
}

const NO_WORDS: readonly string[] = [];

/** True of nearly every word, which spares the hook two regular expressions for each. */
function startsPlainly(word: string): boolean {
  const first = word.charCodeAt(0);
  return (first > 32 && first < 127) || (first >= 0xac00 && first <= 0xd7a3);
}

function wordProblem(word: unknown): string | undefined {
  if (typeof word !== 'string') return t('This must be text, in quotes.');
  if (word.length > MAX_WORD_LENGTH)
    return t('This is longer than {0} characters, which is the limit.', MAX_WORD_LENGTH);
  if (startsPlainly(word)) return undefined;
  // In YAML they would silently become part of the word.
  if (/^[“‘].*[”’]$/.test(word)) return t('These are curly quotes. Use straight ones.');
  return /[^\s\u00ad\u200b\u2060]/.test(word) ? undefined : t('This is empty. Write a word or remove it.');
}

class FieldReader {
  readonly problems: ShapeProblem[] = [];

  constructor(
    private readonly entry: Record<string, unknown>,
    private readonly path: ValuePath,
  ) {}

  report(message: string, ...steps: ValuePath): void {
    this.problems.push({ path: [...this.path, ...steps], message, missing: steps.length === 0 });
  }

  /** The key under which a field is given. The fields that have an early name are those that every trigger needs. */
  keyOf({ name, earlyName }: TriggerField): string {
    if (earlyName === undefined) return name;
    const given = this.entry[name] !== undefined;
    const early = this.entry[earlyName] !== undefined;
    if (given && early) this.report(t('Give either "{0}" or "{1}", not both.', name, earlyName), earlyName);
    if (!given && !early) this.report(t('This trigger has no "{0}". Add it.', name));
    return early && !given ? earlyName : name;
  }

  number(name: string): number | undefined {
    const value = this.entry[name];
    if (value === undefined || Number.isSafeInteger(value)) return value as number | undefined;
    this.report(t('"priority" must be a whole number.'), name);
    return undefined;
  }

  flag(name: string): boolean {
    const value = this.entry[name];
    if (value !== undefined && typeof value !== 'boolean')
      this.report(t('"{0}" must be true or false.', name), name);
    return value === true;
  }

  text(name: string): string | undefined {
    const value = this.entry[name];
    if (value === undefined || typeof value === 'string') return value;
    this.report(t('"{0}" must be text.', name), name);
    return undefined;
  }

  word(word: unknown, ...steps: ValuePath): string {
    const problem = wordProblem(word);
    if (problem === undefined) return word as string;
    this.report(problem, ...steps);
    return '';
  }

  words(name: string): readonly string[] {
    const value = this.entry[name];
    if (value === undefined) return NO_WORDS;
    if (name === 'keyword') return [this.word(value, name)];
    if (Array.isArray(value)) {
      return value.some(wordProblem)
        ? value.map((word, index) => this.word(word, name, index))
        : (value as string[]);
    }
    this.report(t('"{0}" must be a list, such as ["one", "two"].', name), name);
    return wordProblem(value) === undefined ? [value as string] : NO_WORDS;
  }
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
    reader.report(t('List at least one keyword.'), 'keywords');
  if (fields.command?.trim() === '')
    reader.report(t('The command is empty. Name one, such as "/review".'), keys.command!);

  return {
    ...fields,
    command: fields.command ?? '',
    file,
    path,
    keywordsPath: [...path, keys.keywords!],
    commandPath: [...path, keys.command!],
    keys: fields.keywords.map(wordKey),
    problems: isRecord(value)
      ? reader.problems
      : [{ path, message: t('A trigger must be an object with "keywords" and "command".') }],
  };
}

/** An invalid trigger never fires, but still takes its keywords from lower layers. */
export function isValid({ problems, command }: Trigger): boolean {
  return problems.length === 0 && commandHazard(command) === undefined;
}

/** How a trigger is named in a sentence. */
export function triggerName({ id, command, keywords }: Trigger): string {
  return command || id || keywords[0] || '?';
}

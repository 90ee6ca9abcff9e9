/** Reads the fields of one entry. What has one meaning is read; what has several is a problem. */
import { t } from '@vscode/l10n';
import type { ValuePath } from '../document/document';
import { MAX_WORD_LENGTH, MAX_WORDS_IN_LIST } from '../limits';
import type { Span } from '../text/span';
import { TRIGGER_KEYS, type TriggerField } from './fields';
import { guardLike } from './guard-like';

/** A field that has the wrong shape, by its path in the file. */
export interface ShapeProblem {
  readonly path: ValuePath;
  readonly message: string;
  /** The value is absent, so `path` names the object that lacks it. */
  readonly missing?: boolean;
  /** The key at `path` stands twice in its object. */
  readonly repeated?: boolean;
  /** The fault is the key at `path`, which was probably meant to be this one. */
  readonly meantKey?: string;
  /** What should probably stand at `path`; `null` for nothing. */
  readonly meantValue?: unknown;
  /** The YAML comment that may be the rest of the value. */
  readonly comment?: Span;
}

const NO_WORDS: readonly string[] = [];
/** A list with more faulty items than this gets one problem for them all. */
const MOST_FAULTS = 20;

/** True of nearly every word, which spares the hook two regular expressions for each. */
function startsPlainly(word: string): boolean {
  const first = word.charCodeAt(0);
  return (first > 32 && first < 127) || (first >= 0xac00 && first <= 0xd7a3);
}

export function wordProblem(word: unknown): string | undefined {
  if (typeof word !== 'string') return t('This must be text, in quotes.');
  if (word.length > MAX_WORD_LENGTH)
    return t('This is longer than {0} characters, which is the limit.', MAX_WORD_LENGTH);
  if (startsPlainly(word)) return undefined;
  // In YAML they would silently become part of the word.
  if (/^[“‘].*[”’]$/.test(word)) return t('These are curly quotes. Use straight ones.');
  return /[^\s\u00ad\u200b\u2060]/.test(word) ? undefined : t('This is empty. Write a word or remove it.');
}

export class FieldReader {
  /** They make the trigger invalid. */
  readonly problems: ShapeProblem[] = [];
  /** Values of the wrong type that were read all the same. */
  readonly slips: ShapeProblem[] = [];

  constructor(
    private readonly entry: Record<string, unknown>,
    private readonly path: ValuePath,
  ) {}

  report(message: string, steps: ValuePath, meant?: Pick<ShapeProblem, 'meantKey' | 'meantValue'>): void {
    this.problems.push({ path: [...this.path, ...steps], message, missing: steps.length === 0, ...meant });
  }

  private readAs<Value>(meantValue: Value, ...steps: ValuePath): Value {
    const message =
      meantValue === null
        ? t('This is empty, so it is ignored. Give it a value or remove it.')
        : t('This is read as {0}. Write it so, as other tools may refuse it.', JSON.stringify(meantValue));
    this.slips.push({ path: [...this.path, ...steps], message, meantValue });
    return meantValue;
  }

  private valueOf(key: string): unknown {
    const value = this.entry[key];
    if (value === null) this.readAs(null, key);
    return value ?? undefined;
  }

  /** The key under which a field is given. The fields that have an early name are those that every trigger needs. */
  keyOf({ name, earlyName }: TriggerField): string {
    if (earlyName === undefined) return name;
    const isGiven = (this.entry[name] ?? undefined) !== undefined;
    const isEarly = (this.entry[earlyName] ?? undefined) !== undefined;
    if (isGiven && isEarly)
      this.report(t('Give either "{0}" or "{1}", not both.', name, earlyName), [earlyName]);
    if (isGiven || isEarly) return isGiven ? name : earlyName;
    this.report(t('This trigger has no "{0}". Add it.', name), []);
    // What stands under a misspelt key still tells which prompts the trigger was meant for.
    const misspelt =
      name === 'keywords' && Object.keys(this.entry).find((key) => /^key|^k[eywo]{3}/i.test(key));
    return misspelt || name;
  }

  text(key: string): string | undefined {
    const value = this.valueOf(key);
    if (value === undefined || typeof value === 'string') return value;
    if (key === 'id' && Number.isSafeInteger(value)) return this.readAs(JSON.stringify(value), key);
    this.report(t('"{0}" must be text.', key), [key]);
    return undefined;
  }

  number(key: string): number | undefined {
    const value = this.valueOf(key);
    if (value === undefined || Number.isSafeInteger(value)) return value as number | undefined;
    if (typeof value === 'string' && /^\s*[-+]?\d{1,15}\s*$/.test(value))
      return this.readAs(Number(value), key);
    this.report(t('"priority" must be a whole number.'), [key]);
    return undefined;
  }

  flag(key: string): boolean {
    const value = this.valueOf(key) ?? false;
    if (typeof value === 'boolean') return value;
    if (typeof value === 'string' && /^(true|yes|false|no)$/i.test(value))
      return this.readAs(/^[ty]/i.test(value), key);
    this.report(t('"{0}" must be true or false.', key), [key]);
    return false;
  }

  private word(word: unknown, ...steps: ValuePath): string {
    if (Number.isSafeInteger(word)) return this.readAs(JSON.stringify(word), ...steps);
    const problem = wordProblem(word);
    if (problem === undefined) return word as string;
    this.report(problem, steps);
    return '';
  }

  private list(items: readonly unknown[], key: string): readonly string[] {
    if (items.length > MAX_WORDS_IN_LIST) {
      this.report(t('This list has more than {0} entries, which is the limit.', MAX_WORDS_IN_LIST), [key]);
      // With some of its keywords, the hook can still tell the user that the trigger is skipped.
      return this.list(items.slice(0, MAX_WORDS_IN_LIST), key);
    }
    let faults = 0;
    if (!items.some((item) => wordProblem(item) && ++faults > MOST_FAULTS))
      return faults > 0 ? items.map((item, index) => this.word(item, key, index)) : (items as string[]);
    this.report(t('"{0}" must be a list, such as ["one", "two"].', key), [key]);
    return NO_WORDS;
  }

  words(key: string): readonly string[] {
    const value = this.valueOf(key);
    if (value === undefined) return NO_WORDS;
    if (Array.isArray(value)) return this.list(value, key);
    if (key === 'keyword') return [this.word(value, key)];
    const isWord = wordProblem(value) === undefined;
    // With a comma it could be one phrase or several words.
    const words = isWord ? (value as string).split(',').map((word) => word.trim()) : NO_WORDS;
    if (words.length === 1) return this.readAs(words, key);
    const meantValue = isWord ? words.filter(Boolean) : undefined;
    this.report(t('"{0}" must be a list, such as ["one", "two"].', key), [key], { meantValue });
    return meantValue ?? NO_WORDS;
  }

  /** Ignoring such a key would let the bare keyword fire. */
  refuseMisspeltGuards(): void {
    for (const key of Object.keys(this.entry)) {
      const guard = TRIGGER_KEYS.includes(key) ? undefined : guardLike(key, this.entry[key]);
      if (!guard) continue;
      if (this.problems.length > MOST_FAULTS) return;
      this.report(guard.message, [key], guard.meant);
    }
  }
}

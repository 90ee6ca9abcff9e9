import { isRecord } from '../collections';
import type { Document } from '../document/document';
import { composed } from '../text/fold';

/** What Claude Code takes from the front matter of a skill or command. */
export interface SkillFields {
  readonly name: string;
  readonly description: string;
  readonly whenToUse: string;
  /** `disable-model-invocation` is on, so the model is not shown the skill. */
  readonly slashOnly: boolean;
  /** `user-invocable` is off, so it cannot be typed. */
  readonly modelOnly: boolean;
}

export const NO_FIELDS: SkillFields = {
  name: '',
  description: '',
  whenToUse: '',
  slashOnly: false,
  modelOnly: false,
};

/** A list or a map where text belongs counts as no text. */
export function textOf(value: unknown): string {
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isScalar ? composed(String(value)).trim() : '';
}

/** Broken YAML loses every field. */
export function readFields({ value, error }: Document): SkillFields {
  const fields = !error && isRecord(value) ? value : {};
  return {
    name: textOf(fields.name),
    description: textOf(fields.description),
    whenToUse: textOf(fields.when_to_use),
    slashOnly: /^(true|yes|on|1)$/i.test(textOf(fields['disable-model-invocation'])),
    modelOnly: /^(false|no|off|0)$/i.test(textOf(fields['user-invocable'])),
  };
}

/** The keys whose text the model is shown. */
export const SHOWN_FIELDS = ['description', 'when_to_use'];
export const MAX_LISTING_LENGTH = 1536;

/** What the model is shown after a skill's name, before it is cut at `MAX_LISTING_LENGTH`. */
export function listingOf({ description, whenToUse }: SkillFields): string {
  return whenToUse ? `${description} - ${whenToUse}` : description;
}

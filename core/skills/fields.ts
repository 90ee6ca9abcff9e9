import { isRecord } from '../collections';
import type { Document } from '../document/document';

/** What Claude Code takes from a skill's front matter. */
export interface SkillFields {
  readonly name: string;
  readonly description: string;
  readonly whenToUse: string;
  /** `disable-model-invocation` is on, so the model is not shown the skill. */
  readonly slashOnly: boolean;
}

/** A list or a map where text belongs counts as no text. */
export function textOf(value: unknown): string {
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isScalar ? String(value).normalize().trim() : '';
}

/** Broken YAML loses every field. */
export function readFields({ value, error }: Document): SkillFields {
  const fields = !error && isRecord(value) ? value : {};
  return {
    name: textOf(fields.name),
    description: textOf(fields.description),
    whenToUse: textOf(fields.when_to_use),
    slashOnly: /^(true|yes)$/i.test(textOf(fields['disable-model-invocation'])),
  };
}

/** The keys whose text the model is shown. */
export const SHOWN_FIELDS = ['description', 'when_to_use'];
export const MAX_LISTING_LENGTH = 1536;

/** What the model is shown after a skill's name, before it is cut at `MAX_LISTING_LENGTH`. */
export function listingOf({ description, whenToUse }: SkillFields): string {
  return whenToUse ? `${description} - ${whenToUse}` : description;
}

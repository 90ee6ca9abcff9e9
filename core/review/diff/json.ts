import type { Row } from '../../triggers/table';
import type { Inline } from '../outline';
import { commandOf } from '../../reroutes/reroutes';
import type { Review } from './review';

const AS_IS: Inline = { name: String, words: (text) => `"${text}"`, sentence: String };

export function rowJson({ trigger: { id, command, keywords, file }, layer }: Row): object {
  return { id, command, keywords, layer, file: layer === 'default' ? undefined : file };
}

/** The shape of `diff --format json`. */
export function reviewJson(review: Review): object {
  const { base, head = null, unlistedPairs, skills, findings, stale, unreadable, ignored, nested } = review;
  return {
    base,
    head,
    risks: review.risks.map(({ kind, describe, prompt }) => ({ kind, message: describe(AS_IS), prompt })),
    reroutes: review.reroutes.map(({ prompt, before, after }) => ({
      prompt,
      before: commandOf(before),
      after: commandOf(after),
    })),
    unlistedPairs,
    unreachable: review.unreachable.map(rowJson),
    added: review.added.map(rowJson),
    removed: review.removed.map(rowJson),
    changed: review.changed.map(({ row, fields }) => ({ ...rowJson(row), fields })),
    skills,
    findings,
    stale,
    unreadable,
    ignored,
    nested,
  };
}

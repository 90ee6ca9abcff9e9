import type { Row } from '../../triggers/table';
import type { Inline } from '../outline';
import { commandOf } from '../../reroutes/reroutes';
import type { Comparison, Review } from './review';

const AS_IS: Inline = { name: String, words: (text) => `"${text}"`, sentence: String };

export function rowJson({ trigger: { id, command, keywords, file }, layer }: Row): object {
  return { id, command, keywords, layer, file: layer === 'default' ? undefined : file };
}

function comparisonJson(review: Comparison): object {
  const { unlistedPairs, untriedPrompts, skills, findings, stale, unreadable } = review;
  return {
    risks: review.risks.map(({ kind, describe, prompt }) => ({ kind, message: describe(AS_IS), prompt })),
    reroutes: review.reroutes.map(({ prompt, before, after }) => ({
      prompt,
      before: commandOf(before),
      after: commandOf(after),
    })),
    unlistedPairs,
    untriedPrompts,
    unreachable: review.unreachable.map(rowJson),
    added: review.added.map(rowJson),
    removed: review.removed.map(rowJson),
    changed: review.changed.map(({ row, fields }) => ({ ...rowJson(row), fields })),
    skills,
    findings,
    stale,
    unreadable,
  };
}

/** The shape of `diff --format json`. */
export function reviewJson(review: Review): object {
  const { base, head = null, ignored, nested } = review;
  return {
    base,
    head,
    ...comparisonJson(review),
    ignored,
    nested: nested.map(({ folder }) => folder),
    projects: nested.map((project) => ({ folder: project.folder, ...comparisonJson(project) })),
  };
}

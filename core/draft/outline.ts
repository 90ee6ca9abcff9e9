/** A draft for people, and as JSON. */
import { t } from '@vscode/l10n';
import { groupBy } from '../collections';
import { firstFew, type Inline, type Item, type Outline } from '../review/outline';
import { wordList } from '../review/phrases';
import type { Draft } from './draft';
import type { Entry } from './entry';

export interface DraftResult extends Draft {
  /** Paths from the project's root. */
  readonly written: readonly string[];
  readonly notes: readonly string[];
}

const MOST_NAMED = 12;

export function describeReason(reason: Draft['leftOut'][number]['reason']): string {
  switch (reason) {
    case 'typed-only':
      return t('The model may not call it');
    case 'deprecated':
      return t('Deprecated');
    case 'personal':
      return t('Yours alone, so your team lacks it');
    case 'installed':
      return t('From an installed plugin');
    case 'no-keyword':
      return t('Its words are taken or too common');
  }
}

export function describeGuard({ context_hints, context_required }: Entry, inline: Inline): string[] {
  return [
    ...(context_hints ? [t('Needs one of {0}.', wordList(context_hints, inline))] : []),
    ...(context_required ? [t('Needs all of {0}.', wordList(context_required, inline))] : []),
  ];
}

function leftOutItems({ leftOut }: Draft, { name }: Inline): Item[] {
  return [...groupBy(leftOut, ({ reason }) => reason)].map(([reason, same]) => ({
    line: `${describeReason(reason)}: ${firstFew(same, MOST_NAMED, ({ command }) => name(command)).join(', ')}`,
    details:
      reason === 'no-keyword'
        ? []
        : [
            reason === 'installed'
              ? t('"oma-triggers draft" adds these.')
              : t('"oma-triggers draft <name>" adds one.'),
          ],
  }));
}

export function draftTitle({ drafted, leftOut, covered, written }: DraftResult): string {
  if (drafted.length > 0)
    return written.length > 0
      ? t('Triggers drafted: {0}.', drafted.length)
      : t('Nothing was written. Triggers to add: {0}.', drafted.length);
  return covered > 0 && leftOut.length === 0
    ? t('Nothing to draft: each command and skill has a trigger.')
    : t('There is no command or skill to draft a trigger for.');
}

export function draftOutline(result: DraftResult): Outline {
  const { drafted, written, notes } = result;
  return (inline) => ({
    title: draftTitle(result),
    notes: [...written.map((path) => t('Wrote {0}', inline.name(path))), ...notes],
    sections: [
      {
        heading: t('Triggers'),
        items: drafted.map(({ entry }) => ({
          line: `${inline.name(entry.command)}: ${wordList(entry.keywords, inline)}`,
          details: describeGuard(entry, inline),
        })),
      },
      { heading: t('Left out'), items: leftOutItems(result, inline) },
    ],
  });
}

/** The shape of `draft --format json`. */
export function draftJson({ drafted, leftOut, written }: DraftResult): object {
  return {
    written,
    triggers: drafted.map(({ entry }) => entry),
    cases: drafted.flatMap(({ cases }) => cases),
    leftOut,
  };
}

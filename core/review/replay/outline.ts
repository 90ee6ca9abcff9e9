/** A replay for people, and as JSON. */
import { t } from '@vscode/l10n';
import { rowJson } from '../diff/json';
import type { Inline, Item, Outline } from '../outline';
import { routeChange, rowName, rowWithKeywords } from '../phrases';
import type { Counted, Totals, TriggerCount } from './tally';

export interface Replay extends Totals {
  /** The file that the prompts came from, or Claude Code's config folder. */
  readonly source: string;
  readonly fromHistory: boolean;
  /** Lines that held no prompt that could be read. */
  readonly skippedLines: number;
  readonly base?: string;
  /** The hook's table is not yet the one that was replayed. */
  readonly stale: boolean;
}

function notesOf(replay: Replay, { name }: Inline): string[] {
  const { fromHistory, skippedLines, base, reroutes, stale } = replay;
  const source = replay.source === '-' ? 'stdin' : replay.source;
  if (fromHistory && replay.prompts === 0)
    return [t('Claude Code has recorded no prompt in this project yet.')];
  return [
    fromHistory ? t("This project's prompts, from {0}.", name(source)) : t('Prompts from {0}.', name(source)),
    ...(skippedLines > 0 ? [t('Lines that could not be read: {0}.', skippedLines)] : []),
    ...(stale ? [t('This is the table as it would be compiled. Run "compile" to give it to the hook.')] : []),
    ...(base !== undefined && reroutes.length === 0
      ? [t('None of them changes route since {0}.', name(base))]
      : []),
  ];
}

function countedItem(label: string, { count, examples }: Counted, { words }: Inline): Item {
  return { line: `${label}: ${count}`, details: examples.map(words) };
}

function silentItem({ row, passedOver }: TriggerCount, inline: Inline): Item {
  const details = passedOver > 0 ? [t('Prompts with its keyword that it did not win: {0}.', passedOver)] : [];
  return { ...rowWithKeywords(row, inline), details };
}

export function replayOutline(replay: Replay): Outline {
  const { prompts, suggestions, triggers, reroutes, base = '' } = replay;
  return (inline) => ({
    title: t('Prompts replayed: {0}. With a suggestion: {1}.', prompts, suggestions),
    notes: notesOf(replay, inline),
    sections: [
      {
        heading: t('Prompts that change route since {0}', inline.name(base)),
        items: reroutes.map((one) => countedItem(routeChange(one.before, one.after, inline), one, inline)),
      },
      {
        heading: t('Fired'),
        items: triggers
          .filter(({ count }) => count > 0)
          .map((one) => countedItem(rowName(one.row, inline), one, inline)),
      },
      {
        heading: t('Never fired'),
        items: triggers
          .filter(({ count }) => count === 0 && prompts > 0)
          .map((one) => silentItem(one, inline)),
      },
    ],
  });
}

/** The shape of `replay --format json`. */
export function replayJson(replay: Replay): object {
  return {
    ...replay,
    triggers: replay.triggers.map(({ row, ...counts }) => ({ ...rowJson(row), ...counts })),
  };
}

/** Stats for people. */
import { t } from '@vscode/l10n';
import { firstFew, type Inline, type Item, type Outline } from '../review/outline';
import { truncate } from '../text/display';
import type { SkillStats, Stats, TriggerStats } from './stats';

const MOST_SAMPLES = 3;
const MOST_NAMED = 20;
const SAMPLE_LENGTH = 120;

/** On one line, without the tags that Claude Code puts around a paste or before a prompt. */
export function promptLine(prompt: string): string {
  const text = prompt.replace(/<(ide_\w+)>[^]*?<\/\1>|<\/?pasted_content\b[^>]*>/g, ' ');
  return truncate(text.replace(/\s+/g, ' ').trim(), SAMPLE_LENGTH);
}

export function describeCounts(suggested: number, followed: number): string {
  return t('suggested {0}, followed {1}', suggested, followed);
}

function samplesOf(prompts: readonly string[], { words }: Inline): string[] {
  return prompts.slice(0, MOST_SAMPLES).map((prompt) => words(promptLine(prompt)));
}

function countItem({ command, suggested, followed, byModel, byUser }: TriggerStats, { name }: Inline): Item {
  const split = followed > 0 ? ` ${t('(by the model {0}, by you {1})', byModel, byUser)}` : '';
  return { line: `${name(command)}: ${describeCounts(suggested, followed)}${split}` };
}

function ignoredItem({ command, suggested, followed, ignored }: TriggerStats, inline: Inline): Item {
  return {
    line: t('{0}: ignored {1} of {2}', inline.name(command), suggested - followed, suggested),
    details: samplesOf(ignored, inline),
  };
}

function skillItem({ command, called, typed, prompts, keywords }: SkillStats, inline: Inline): Item {
  const ideas = keywords.map(({ keyword, topic, caught, others }) => {
    const shown = topic ? t('{0} as a topic', inline.words(keyword)) : inline.words(keyword);
    return t('Try {0}. It catches {1}, and fires on other prompts: {2}.', shown, caught, others);
  });
  return {
    line: t('{0}: run by the model {1}, typed by you {2}', inline.name(command), called, typed),
    details: [...samplesOf(prompts, inline), ...ideas],
  };
}

function notesOf({ sessions, prompts, since = '', skippedLines, triedOn, triggers }: Stats): string[] {
  if (prompts === 0) return [t('Claude Code has recorded no prompt in this project yet.')];
  return [
    t('Sessions: {0}. Prompts: {1}. Since {2}.', sessions, prompts, since.replace(/[^\d-].*/s, '')),
    ...(triggers.some(({ suggested }) => suggested > 0)
      ? []
      : [
          t('None got a suggestion. Doctor tells whether the hook runs, and Replay what it would have said.'),
        ]),
    ...(skippedLines > 0 ? [t('Lines that could not be read: {0}.', skippedLines)] : []),
    ...(triedOn === undefined ? [] : [t('Keywords were tried on the latest prompts only: {0}.', triedOn)]),
  ];
}

export function statsOutline(stats: Stats): Outline {
  const { triggers, unsuggested, prompts } = stats;
  const sumOf = (key: 'suggested' | 'followed'): number => triggers.reduce((sum, one) => sum + one[key], 0);
  const silent = triggers.filter(({ suggested }) => suggested === 0 && prompts > 0);
  return (inline) => ({
    title: t('Suggestions: {0}. Followed: {1}.', sumOf('suggested'), sumOf('followed')),
    notes: notesOf(stats),
    sections: [
      {
        heading: t('Suggested'),
        items: triggers.filter(({ suggested }) => suggested > 0).map((one) => countItem(one, inline)),
      },
      {
        heading: t('Mostly ignored: add hints, or use a more particular keyword'),
        items: triggers
          .filter(({ suggested, followed, ignored }) => 2 * followed < suggested && ignored.length > 0)
          .map((one) => ignoredItem(one, inline)),
      },
      { heading: t('Ran with no suggestion'), items: unsuggested.map((one) => skillItem(one, inline)) },
      {
        heading: t('Never suggested'),
        items: firstFew(silent, MOST_NAMED, ({ command }) => inline.name(command)).map((line) => ({ line })),
      },
    ],
  });
}

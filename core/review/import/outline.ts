import { t } from '@vscode/l10n';
import { addTo } from '../../collections';
import { PROJECT_TABLE } from '../../project/file-kind';
import type { Inline, Item, Outline } from '../outline';
import type { Conversion, SharedKeyword, SkippedSkill } from './convert';

export interface Import extends Conversion {
  readonly written: boolean;
}

function sharedLine({ keyword, winner, reason, losers }: SharedKeyword, { name, words }: Inline): string {
  const [word, to, others] = [words(keyword), name(winner), losers.map(name).join(', ')];
  switch (reason) {
    case 'table':
      return t('{0} stays with {1}, which has it in the table already, and not {2}.', word, to, others);
    case 'priority':
      return t('{0} goes to {1}, which has the higher priority, and not to {2}.', word, to, others);
    case 'built-in':
      return t('{0} goes to {1}, and no longer to the built-in {2}.', word, to, others);
    case 'order':
      return t('{0} goes to {1}, which comes first at the same priority, and not to {2}.', word, to, others);
  }
}

function skippedLine({ skill, reason }: SkippedSkill, { words }: Inline): string {
  switch (reason) {
    case 'unusable-name':
      return t('The name {0} cannot be a command.', words(skill));
    case 'no-keywords':
      return t('{0} has no keywords.', words(skill));
    case 'keywords-taken':
      return t('The table already has every keyword of {0}.', words(skill));
  }
}

function leftOutItems({ leftOut, agents }: Conversion, { name }: Inline): Item[] {
  const skillsBySetting = new Map<string, string[]>();
  for (const { skill, settings } of leftOut)
    for (const setting of settings) addTo(skillsBySetting, setting, skill);
  const items = [...skillsBySetting].map(([setting, skills]) => ({
    line: t('{0}, of {1}', name(setting), skills.map(name).join(', ')),
  }));
  const agentLine = t('Agents, which have no command to suggest: {0}', agents.map(name).join(', '));
  return agents.length > 0 ? [...items, { line: agentLine }] : items;
}

export function importOutline(result: Import): Outline {
  const { triggers, shared, skipped, written } = result;
  const keywordCount = triggers.reduce((sum, { keywords }) => sum + keywords.length, 0);
  return (inline) => ({
    title: written
      ? t(
          'Added to {0}. Triggers: {1}. Keywords: {2}.',
          inline.name(PROJECT_TABLE),
          triggers.length,
          keywordCount,
        )
      : t('Nothing was written. Triggers to add: {0}. Keywords: {1}.', triggers.length, keywordCount),
    notes:
      triggers.length > 0
        ? [
            t(
              'A keyword now matches as a whole word, so "test" is not in "latest". Next: "oma-triggers check".',
            ),
          ]
        : [],
    sections: [
      { heading: t('Shared keywords'), items: shared.map((one) => ({ line: sharedLine(one, inline) })) },
      {
        heading: t('Skills that got no trigger'),
        items: skipped.map((one) => ({ line: skippedLine(one, inline) })),
      },
      { heading: t('Not carried over'), items: leftOutItems(result, inline) },
    ],
  });
}

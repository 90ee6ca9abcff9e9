import { t } from '@vscode/l10n';
import { listingOf } from '../../core/catalogue/fields';
import type { Project } from '../../core/project/project';
import { estimateNotice, rankSkills } from '../../core/skills/rank';
import { closestRival, overlaps, sharedWords, type Rival } from '../../core/skills/rivals';
import { shortName, type Skill } from '../../core/skills/skill';
import { markdownCode, markdownText, truncate } from '../../core/text/display';

const MOST_TERMS = 8;

function describeRival(own: Skill, rival: Rival): string[] {
  const { skill, score, toldApart } = rival;
  const { same, alike } = sharedWords(own, rival);
  const list = (words: readonly string[]): string => words.slice(0, MOST_TERMS).join(', ');
  const name = markdownCode(shortName(skill));
  // The score leaves out filler words and word order, so it can be 1 for different texts.
  const likeness =
    listingOf(own.fields) === listingOf(skill.fields)
      ? t('Closest rival: {0}, with the same description.', name)
      : t('Closest rival: {0}, {1}% alike.', name, Math.min(99, Math.round(score * 100)));
  const verdict = toldApart
    ? t('One of the two descriptions tells them apart.')
    : overlaps(rival)
      ? t('The model may mix them up. Say when to use which.')
      : t('They are distinct enough.');
  const pairs = alike.map((pair) => pair.map(markdownCode).join(' ≈ '));
  return [
    `${likeness} ${verdict}`,
    `> ${markdownText(truncate(skill.fields.description, 200))}`,
    ...(same.length > 0 ? [t('Shared words: {0}', list(same.map(markdownCode)))] : []),
    ...(pairs.length > 0 ? [t('Taken as the same: {0}', list(pairs))] : []),
  ];
}

/** Paragraphs of Markdown on how a description stands among its siblings'. */
export function previewSkill(project: Project, skill: Skill): string[] {
  const heading = `**${markdownCode(skill.name)}**`;
  if (skill.fields.slashOnly)
    return [heading, t('The model never picks this skill: only its slash command runs it.')];
  const rival = closestRival(project, skill);
  const likeliest = rankSkills(project, skill.fields.description).map((ranked) =>
    markdownCode(shortName(ranked.skill)),
  );
  return [
    heading,
    ...(rival ? describeRival(skill, rival) : [t('No other skill shares a word with this description.')]),
    ...(likeliest.length > 1
      ? [t('Likeliest skills for a prompt in these words: {0}', likeliest.join(', '))]
      : []),
    `_${estimateNotice()}_`,
  ];
}

import { t } from '@vscode/l10n';
import type { Project } from '../../core/project/project';
import { estimateNotice, rankSkills } from '../../core/skills/rank';
import { closestRival, overlaps, type Rival } from '../../core/skills/rivals';
import type { Skill } from '../../core/skills/skill';
import { markdownCode, markdownText, truncate } from '../../core/text/display';

const MOST_TERMS = 8;

function describeRival(rival: Rival): string[] {
  const { skill, score, terms, toldApart } = rival;
  const shared = terms.slice(0, MOST_TERMS).map(markdownCode).join(', ');
  const verdict = toldApart
    ? t('One of the two descriptions tells them apart.')
    : overlaps(rival)
      ? t('The model may mix them up. Say when to use which.')
      : t('They are distinct enough.');
  return [
    `${t('Closest rival: {0}, {1}% alike.', markdownCode(skill.name), Math.round(score * 100))} ${verdict}`,
    `> ${markdownText(truncate(skill.fields.description, 200))}`,
    t('Shared words: {0}', shared),
  ];
}

/** Paragraphs of Markdown on how a description stands among its siblings'. */
export function previewSkill(project: Project, skill: Skill): string[] {
  const heading = `**${markdownCode(skill.name)}**`;
  if (skill.fields.slashOnly)
    return [heading, t('The model never picks this skill: only its slash command runs it.')];
  const rival = closestRival(project, skill);
  const likeliest = rankSkills(project, skill.fields.description).map((ranked) =>
    markdownCode(ranked.skill.name),
  );
  return [
    heading,
    ...(rival ? describeRival(rival) : [t('No other skill shares a word with this description.')]),
    ...(likeliest.length > 1
      ? [t('Likeliest skills for a prompt in these words: {0}', likeliest.join(', '))]
      : []),
    `_${estimateNotice()}_`,
  ];
}

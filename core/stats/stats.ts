/** What a tally says about the table as it is now. */
import { t } from '@vscode/l10n';
import { refuseFaults, unreadableFiles } from '../compile/faults';
import { canonicalCommand } from '../draft/offers';
import { matchWinner } from '../matcher/match';
import type { Project } from '../project/project';
import { compiledTable, withOwnTables } from '../tables/tables';
import { keywordIdeas, type KeywordIdea } from './keywords';
import { followedOf, type Suggestions, type Tally } from './tally';

export interface TriggerStats {
  readonly command: string;
  readonly suggested: number;
  readonly followed: number;
  readonly byModel: number;
  readonly byUser: number;
  /** The latest prompts for which it was ignored, of those that still get it. */
  readonly ignored: readonly string[];
}

export interface SkillStats {
  readonly command: string;
  readonly called: number;
  readonly typed: number;
  /** The latest prompts for which the model ran it, of those that still get no suggestion of it. */
  readonly prompts: readonly string[];
  readonly keywords: readonly Pick<KeywordIdea, 'keyword' | 'topic' | 'caught' | 'others'>[];
}

export interface Stats {
  readonly sessions: number;
  readonly prompts: number;
  readonly since?: string;
  readonly skippedLines: number;
  /** How many prompts the keywords were tried on, if not on all. */
  readonly triedOn?: number;
  /** Each command that was suggested or is in a table, the most suggested first. */
  readonly triggers: readonly TriggerStats[];
  readonly unsuggested: readonly SkillStats[];
}

const MOST_ADVISED = 20;

function suggestedFor(project: Project, prompt: string): string[] {
  const { winner, otherTopics } = matchWinner(compiledTable(withOwnTables(project)), prompt);
  return winner
    ? [winner, ...otherTopics].map(({ row }) => canonicalCommand(project, row.trigger.command))
    : [];
}

export function triggerStats(project: Project, counts: Suggestions): TriggerStats {
  const { command, suggested, byModel, byUser } = counts;
  const name = canonicalCommand(project, command);
  const ignored = counts.ignored.map(({ prompt }) => prompt);
  return {
    command,
    suggested,
    followed: followedOf(counts),
    byModel,
    byUser,
    ignored: ignored.filter((prompt) => suggestedFor(project, prompt).includes(name)),
  };
}

function skillStats(project: Project, tally: Tally): SkillStats[] {
  const skills = [...tally.unsuggested.values()]
    .sort((a, b) => b.called - a.called || b.typed - a.typed)
    .map((counts) => ({
      ...counts,
      prompts: counts.prompts
        .map(({ prompt }) => prompt)
        .filter((prompt) => !suggestedFor(project, prompt).includes(counts.command)),
    }));
  const ideas = keywordIdeas(project, skills.slice(0, MOST_ADVISED), tally.kept);
  return skills.map((skill) => ({
    ...skill,
    keywords: (ideas.get(skill.command) ?? []).map(({ keyword, topic, caught, others }) => ({
      keyword,
      topic,
      caught,
      others,
    })),
  }));
}

export function statsOf(project: Project, tally: Tally, sessions: number, skippedLines: number): Stats {
  refuseFaults(t('No advice can be given. Mend this first:'), unreadableFiles(withOwnTables(project)));
  const listed = compiledTable(withOwnTables(project))
    .rows.filter(({ layer, trigger }) => layer !== 'default' && trigger.command !== '')
    .map(({ trigger }) => trigger.command.trim());
  const triggers = [...new Set([...tally.suggestions.keys(), ...listed])].map((command) =>
    triggerStats(
      project,
      tally.suggestions.get(command) ?? { command, suggested: 0, byModel: 0, byUser: 0, ignored: [] },
    ),
  );
  return {
    sessions,
    prompts: tally.prompts,
    since: tally.since,
    skippedLines,
    triedOn: tally.keptAll ? undefined : [...tally.kept.values()].reduce((sum, { count }) => sum + count, 0),
    triggers: triggers.sort((a, b) => b.suggested - a.suggested),
    unsuggested: skillStats(project, tally),
  };
}

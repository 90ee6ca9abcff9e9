/** A lexical estimate of which skill or command a prompt would reach. The model makes the real choice. */
import { t } from '@vscode/l10n';
import { catalogueOf, findRunnable } from '../catalogue/catalogue';
import type { Runnable } from '../catalogue/runnable';
import { memoize } from '../collections';
import type { Project } from '../project/project';
import { meaningOf, profilesOf, rarity, type Profile } from './profiles';
import { commandsOf, installedSkills, skillsOf, type Skill } from './skill';
import { termsOf } from './terms';

export interface RankedSkill {
  readonly skill: Skill;
  /** From 0 to 1: how much of the prompt the skill's name and description account for. */
  readonly score: number;
  /** The prompt's words that it shares, most telling first. */
  readonly terms: readonly string[];
}

const MOST_RANKED = 5;
/** A request is at one end of a long prompt; the middle is pasted material. */
const READ_AT_EACH_END = 10_000;
/** A word of the name says more than one somewhere in the description. */
const NAME_BONUS = 0.8;
/** BM25's `b`: how far a long description is marked down for having more words to match. */
const LENGTH_PENALTY = 0.25;
/** More than one commonplace word. */
const LEAST_MEANING = 0.5;

function presence({ byKey, named }: Profile, key: string): number {
  return named.has(key) ? 1 + NAME_BONUS : Number(byKey.has(key));
}

/** What the model chooses from. Where a project has only examples or another agent's skills, those stand in. */
function listingOf(project: Project, installed: readonly Skill[]): Skill[] {
  const own = [...skillsOf(project), ...commandsOf(project)];
  // An installer may link a skill that its plugin does not list.
  const isListed = ({ apart, obstacle, modelMayCall, command }: Skill): boolean =>
    !apart && (obstacle === 'unlisted' || (modelMayCall && findRunnable(project, command)!.modelMayCall));
  return [...(own.every(({ apart }) => apart) ? own : own.filter(isListed)), ...installed];
}

const listings = memoize<readonly Runnable[], Map<string, readonly Skill[]>>(() => new Map());
const sourceOf = ({ origin, plugin }: Pick<Runnable, 'origin' | 'plugin'>): string => `${origin}:${plugin}`;

/**
 * Best first. A skill that shares only one commonplace word with the prompt is left out. With `beside`, only the
 * project's own and those that come with that one are ranked, so that the rest of the machine cannot change the result.
 */
export function rankSkills(
  project: Project,
  prompt: string,
  beside?: Pick<Runnable, 'origin' | 'plugin'>,
): RankedSkill[] {
  const [known, key] = [listings(catalogueOf(project)), beside ? sourceOf(beside) : ''];
  if (!known.has(key))
    known.set(
      key,
      listingOf(
        project,
        installedSkills(project).filter((one) => !beside || sourceOf(one) === key),
      ),
    );
  const { all: listed, byTerm } = profilesOf(known.get(key)!);
  if (listed.length === 0) return [];

  const ends = `${prompt.slice(0, READ_AT_EACH_END)} ${prompt.slice(READ_AT_EACH_END).slice(-READ_AT_EACH_END)}`;
  const asked = [...new Map(termsOf(ends).map((term) => [term.key, term])).values()]
    .map((term) => ({
      ...term,
      worth: term.weight * rarity(byTerm.get(term.key)?.length ?? 0, listed.length),
    }))
    .sort((a, b) => b.worth - a.worth);
  const most = asked.reduce((sum, { worth }) => sum + worth, 0) * (1 + NAME_BONUS);
  const usualSubstance = listed.reduce((sum, { substance }) => sum + substance, 0) / listed.length || 1;

  return listed
    .flatMap((profile): RankedSkill[] => {
      const shared = asked.filter(({ key }) => presence(profile, key) > 0);
      const meaning = meaningOf(shared);
      if (meaning === 0 || (meaning < LEAST_MEANING && shared.length < asked.length)) return [];
      const gained = shared.reduce((sum, { key, worth }) => sum + worth * presence(profile, key), 0);
      const wordiness = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * profile.substance) / usualSubstance;
      const score = ((gained / most) * (1 - LENGTH_PENALTY)) / wordiness;
      return [{ skill: profile.skill, score, terms: [...new Set(shared.map(({ word }) => word))] }];
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_RANKED);
}

/** To be shown wherever a ranking is. */
export function estimateNotice(): string {
  return t('This is a lexical estimate from shared words. The model makes the real choice.');
}

/** The skills that the model may choose, as TF-IDF vectors with an index from terms to skills. */
import { addTo, memoize } from '../collections';
import { purposeOf, type Purpose } from './purpose';
import { namesOf, type Skill } from './skill';
import { termsOf, type Term } from './terms';

export interface WeightedTerm extends Term {
  /** What it counts for in this skill: by its rarity, and by its place in the description or the name. */
  readonly worth: number;
  /** The same without the name, so 0 for a word of the name alone. */
  readonly describedWorth: number;
  readonly inName: boolean;
}

export interface Profile extends Omit<Purpose, 'terms'> {
  readonly skill: Skill;
  /** By key, greatest worth first. */
  readonly terms: ReadonlyMap<string, WeightedTerm>;
  /** The vector's Euclidean length. */
  readonly length: number;
  readonly describedLength: number;
  /** How many words' worth of meaning the description has. */
  readonly substance: number;
}

export interface Profiles {
  readonly all: readonly Profile[];
  readonly bySkill: ReadonlyMap<Skill, Profile>;
  readonly byTerm: ReadonlyMap<string, readonly Profile[]>;
}

/** Among two or three skills every shared word would look commonplace, so rarity is judged as if among this many more. */
const IMAGINED_SKILLS = 30;
/** A word that no other skill has is often a turn of phrase, and should not hide what two skills do share. */
const UNSHARED_WORD = 0.7;
const NAME_WORD = 1.8;
/** A description opens with what the skill is for. The bonus fades over its first words. */
const OPENING_BONUS = 0.3;
const OPENING_WORDS = 10;

export function rarity(holders: number, skills: number): number {
  return Math.log(1 + (skills + IMAGINED_SKILLS) / Math.max(holders, 2));
}

export function meaningOf(terms: readonly Term[]): number {
  return terms.reduce((sum, { weight }) => sum + weight, 0);
}

function weigh(
  described: readonly Term[],
  named: readonly Term[],
  rarityOf: (key: string) => number,
): WeightedTerm[] {
  const terms = new Map<string, WeightedTerm>();
  for (const [place, { key, word, weight }] of described.entries()) {
    const worth = weight * rarityOf(key) * (1 + OPENING_BONUS * Math.max(0, 1 - place / OPENING_WORDS));
    terms.set(key, { key, word, weight, worth, describedWorth: worth, inName: false });
  }
  for (const term of named) {
    const { key, word, weight, describedWorth } = terms.get(term.key) ?? { ...term, describedWorth: 0 };
    terms.set(key, {
      key,
      word,
      weight,
      worth: weight * rarityOf(key) * NAME_WORD,
      describedWorth,
      inName: true,
    });
  }
  return [...terms.values()].sort((a, b) => b.worth - a.worth);
}

export const profilesOf = memoize((skills: readonly Skill[]): Profiles => {
  const names = new Set(skills.flatMap(namesOf));
  const chosen = skills
    .filter(({ fields }) => !fields.slashOnly && fields.description !== '')
    .map((skill) => ({ skill, purpose: purposeOf(skill, names), named: termsOf(skill.name) }));

  const holders = new Map<string, number>();
  for (const { purpose, named } of chosen) {
    for (const key of new Set([...purpose.terms, ...named].map((term) => term.key)))
      holders.set(key, (holders.get(key) ?? 0) + 1);
  }
  const rarityOf = (key: string): number =>
    rarity(holders.get(key)!, chosen.length) * (holders.get(key) === 1 ? UNSHARED_WORD : 1);

  const all = chosen.map(({ skill, purpose, named }): Profile => {
    const terms = weigh(purpose.terms, named, rarityOf);
    return {
      ...purpose,
      skill,
      terms: new Map(terms.map((term) => [term.key, term])),
      length: Math.hypot(...terms.map(({ worth }) => worth)),
      describedLength: Math.hypot(...terms.map(({ describedWorth }) => describedWorth)),
      substance: meaningOf(purpose.terms),
    };
  });
  const byTerm = new Map<string, Profile[]>();
  for (const profile of all) for (const key of profile.terms.keys()) addTo(byTerm, key, profile);
  return { all, byTerm, bySkill: new Map(all.map((profile) => [profile.skill, profile])) };
});

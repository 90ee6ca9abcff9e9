/** The skills that the model may choose, each as weighted terms, with an index from terms to skills. */
import { addTo, memoize } from '../collections';
import { purposeOf, type Purpose } from './purpose';
import { namesOf, type Skill } from './skill';
import { termsOf, type Term } from './terms';

export interface WeightedTerm extends Term {
  /** How much of the description it makes up. The shares of one description come to 1. */
  readonly share: number;
  /** How much it counts against a likeness if the other description lacks it. */
  readonly loss: number;
}

export interface Profile extends Omit<Purpose, 'terms'> {
  readonly skill: Skill;
  /** Those of the description, greatest share first. */
  readonly terms: readonly WeightedTerm[];
  readonly byKey: ReadonlyMap<string, WeightedTerm>;
  /** The terms of its name, by key. */
  readonly named: ReadonlyMap<string, Term>;
  /** How many words' worth of meaning the description has. */
  readonly substance: number;
}

interface Holder {
  /** Its place in `all`. */
  readonly index: number;
  readonly share: number;
}

export interface Profiles {
  readonly all: readonly Profile[];
  readonly bySkill: ReadonlyMap<Skill, Profile>;
  /** The skills that have a term in their name or description. */
  readonly byTerm: ReadonlyMap<string, readonly Holder[]>;
}

/** Among two or three skills every shared word would look commonplace, so rarity is judged as if among this many more. */
const IMAGINED_SKILLS = 30;
/** Another wording of one description keeps its proper names, and the subject that its name gives. */
const LOST_PROPER_NAME = 4;
const LOST_SUBJECT = 6;
/** A word that no other skill has is often only a turn of phrase, unless there are so many that every such word recurs. */
const LOST_TURN_OF_PHRASE = 0.25;
const SKILLS_WITH_EVERY_WORD = 800;

export function rarity(holders: number, skills: number): number {
  return Math.log(1 + (skills + IMAGINED_SKILLS) / Math.max(holders, 2));
}

export function meaningOf(terms: readonly Term[]): number {
  return terms.reduce((sum, { weight }) => sum + weight, 0);
}

/** A word of the skill's name, or one made from it, as "dockerfile" is from "docker". */
function isSubject({ key, word }: Term, named: ReadonlyMap<string, Term>): boolean {
  return (
    named.has(key) || [...named.values()].some((part) => part.word.length > 3 && word.startsWith(part.word))
  );
}

function weigh(
  { terms, counts, properNames }: Purpose,
  named: ReadonlyMap<string, Term>,
  holders: ReadonlyMap<string, number>,
  skills: number,
): WeightedTerm[] {
  const worthOf = ({ key, weight }: Term): number =>
    weight ** 2 * counts.get(key)! * rarity(holders.get(key)!, skills);
  const lostOwnWord = Math.min(1, Math.max(LOST_TURN_OF_PHRASE, skills / SKILLS_WITH_EVERY_WORD));
  const total = terms.reduce((sum, term) => sum + worthOf(term), 0);
  return terms
    .map((term) => {
      const { key, word, weight } = term;
      const share = worthOf(term) / total;
      const asWord = properNames.has(key) ? LOST_PROPER_NAME : holders.get(key) === 1 ? lostOwnWord : 1;
      return {
        key,
        word,
        weight,
        share,
        loss: share * asWord * (weight === 1 && isSubject(term, named) ? LOST_SUBJECT : 1),
      };
    })
    .sort((a, b) => b.share - a.share);
}

const byKey = <One extends Term>(terms: readonly One[]): Map<string, One> =>
  new Map(terms.map((term) => [term.key, term]));

export const profilesOf = memoize((skills: readonly Skill[]): Profiles => {
  const names = new Set(skills.flatMap(namesOf));
  const chosen = skills
    .filter(({ fields }) => !fields.slashOnly && fields.description !== '')
    .map((skill) => {
      const [purpose, named] = [purposeOf(skill, names), byKey(termsOf(skill.name))];
      return { skill, purpose, named, keys: new Set([...purpose.counts.keys(), ...named.keys()]) };
    });

  const holders = new Map<string, number>();
  for (const { keys } of chosen) for (const key of keys) holders.set(key, (holders.get(key) ?? 0) + 1);

  const byTerm = new Map<string, Holder[]>();
  const all = chosen.map(({ skill, purpose, named, keys }, index): Profile => {
    const terms = weigh(purpose, named, holders, chosen.length);
    const profile = { ...purpose, skill, terms, byKey: byKey(terms), named, substance: meaningOf(terms) };
    for (const key of keys) addTo(byTerm, key, { index, share: profile.byKey.get(key)?.share ?? 0 });
    return profile;
  });
  return { all, byTerm, bySkill: new Map(all.map((profile) => [profile.skill, profile])) };
});

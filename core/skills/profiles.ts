/** The skills that the model may choose, as TF-IDF vectors with an index from terms to skills. */
import { addTo, memoize } from '../collections';
import { sentencesOf } from './sentences';
import type { Skill } from './skill';
import { termsOf, type Term } from './terms';

export interface Profile {
  readonly skill: Skill;
  /** Its place among the profiles. */
  readonly index: number;
  /** By key, weighted by rarity, heaviest first. */
  readonly terms: ReadonlyMap<string, Term>;
  /** The vector's Euclidean length. */
  readonly length: number;
  /** How many words' worth of meaning the description has. */
  readonly substance: number;
  /** The other skills to which its description sends some requests, in lower case. */
  readonly handsOverTo: ReadonlySet<string>;
  /** Its description says what it is not for. */
  readonly hasBoundary: boolean;
}

export interface Profiles {
  readonly all: readonly Profile[];
  readonly bySkill: ReadonlyMap<Skill, Profile>;
  readonly byTerm: ReadonlyMap<string, readonly Profile[]>;
}

/** Among two or three skills every shared word would look commonplace, so rarity is judged as if among this many more. */
const IMAGINED_SKILLS = 30;

/** A shared word has two holders at least. One that nobody shares must not count for more. */
export function rarity(holders: number, skills: number): number {
  return Math.log(1 + (skills + IMAGINED_SKILLS) / Math.max(holders, 2));
}

export const nameKeysOf = memoize((skill: Skill) => new Set(termsOf(skill.name).map(({ key }) => key)));

export function namesOf({ name, command, fields }: Skill): string[] {
  return [name, command.slice(1), fields.name].map((form) => form.toLowerCase());
}

/** What a description gives away to other skills, or rules out, is not what it is about. */
function readPurpose(
  skill: Skill,
  names: ReadonlySet<string>,
): Pick<Profile, 'terms' | 'handsOverTo' | 'hasBoundary'> {
  const own = namesOf(skill);
  const isOther = (name: string): boolean => names.has(name) && !own.includes(name);
  const terms = new Map<string, Term>();
  const handsOverTo = new Set<string>();
  let hasBoundary = false;
  for (const sentence of sentencesOf(skill.fields)) {
    const others = sentence.handsOverTo.filter(isOther);
    for (const name of others) handsOverTo.add(name);
    const isBoundary = sentence.excludes || others.length > 0;
    hasBoundary ||= isBoundary;
    if (isBoundary && terms.size > 0) continue;
    // Naming the step before or after does not make a skill like it.
    const text = sentence.text.replace(/\b\w+(?:-\w+)+/g, (word) =>
      isOther(word.toLowerCase()) ? '' : word,
    );
    for (const term of termsOf(text)) if (!terms.has(term.key)) terms.set(term.key, term);
  }
  return { terms, handsOverTo, hasBoundary };
}

export const profilesOf = memoize((skills: readonly Skill[]): Profiles => {
  const names = new Set(skills.flatMap(namesOf));
  const purposes = skills
    .filter(({ fields }) => !fields.slashOnly && fields.description !== '')
    .map((skill) => ({ skill, ...readPurpose(skill, names) }));
  const holders = new Map<string, number>();
  for (const { terms } of purposes)
    for (const key of terms.keys()) holders.set(key, (holders.get(key) ?? 0) + 1);

  const all = purposes.map((purpose, index): Profile => {
    const plain = [...purpose.terms.values()];
    const weighted = plain
      .map(({ key, word, weight }) => ({
        key,
        word,
        weight: weight * rarity(holders.get(key)!, purposes.length),
      }))
      .sort((a, b) => b.weight - a.weight);
    return {
      ...purpose,
      index,
      terms: new Map(weighted.map((term) => [term.key, term])),
      length: Math.hypot(...weighted.map(({ weight }) => weight)),
      substance: plain.reduce((sum, { weight }) => sum + weight, 0),
    };
  });
  const byTerm = new Map<string, Profile[]>();
  for (const profile of all) for (const key of profile.terms.keys()) addTo(byTerm, key, profile);
  return { all, byTerm, bySkill: new Map(all.map((profile) => [profile.skill, profile])) };
});

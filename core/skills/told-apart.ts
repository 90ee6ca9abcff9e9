/** The ways in which two similar skills show the model that they are not the same. */
import type { Profile, WeightedTerm } from './profiles';
import { namesOf } from './skill';
import { termsOf } from './terms';
import { LOOSE_VERBS } from './vocabulary';

let looseVerbs: ReadonlySet<string> | undefined;

function mentions(from: Profile, to: Profile): boolean {
  return from.mentions.size > 0 && namesOf(to.skill).some((name) => from.mentions.has(name));
}

function nameOf({ terms }: Profile): WeightedTerm[] {
  return [...terms.values()].filter(({ inName }) => inName);
}

/** The one word in which its name differs from the other's, if that is a subject which the other skill lacks. */
function subjectOf(own: Profile, other: Profile): WeightedTerm | undefined {
  const [word, ...more] = nameOf(own).filter(({ key }) => !other.terms.get(key)?.inName);
  looseVerbs ??= new Set(termsOf(LOOSE_VERBS).map(({ key }) => key));
  return word && more.length === 0 && !other.terms.has(word.key) && !looseVerbs.has(word.key)
    ? word
    : undefined;
}

/** A name may join what the description writes apart: springboot, "Spring Boot". */
function describes({ skill }: Profile, { word, describedWorth }: WeightedTerm): boolean {
  return (
    describedWorth > 0 ||
    skill.fields.description
      .toLowerCase()
      .replace(/[\s.-]/g, '')
      .includes(word)
  );
}

/** One job for two subjects, as deploy-staging and deploy-production are. Not so review-code and audit-code. */
function areVariants(a: Profile, b: Profile): boolean {
  const first = subjectOf(a, b);
  const second = first && subjectOf(b, a);
  if (!second) return false;
  // Names of three words that differ in one were chosen as a pair, so one description that bears it out is enough.
  return nameOf(a).length > 2
    ? describes(a, first) || describes(b, second)
    : describes(a, first) && describes(b, second);
}

export function areToldApart(a: Profile, b: Profile): boolean {
  return mentions(a, b) || mentions(b, a) || areVariants(a, b);
}

/** The ways in which two similar skills show the model that they are not the same. */
import type { Profile } from './profiles';
import { sentencesOf } from './sentences';
import { namesOf } from './skill';
import { termsOf, type Term } from './terms';
import { LOOSE_VERBS } from './vocabulary';

/** A word is there only in passing if another description has it this many times as often. */
const IN_PASSING = 3;

const MAKES = /\b(?:create|write|generate|build)\b/;
const JUDGES = /\b(?:review|audit|check|verify|validate)\b/;

let looseVerbs: ReadonlySet<string> | undefined;

function mentions(from: Profile, to: Profile): boolean {
  return from.mentions.size > 0 && namesOf(to.skill).some((name) => from.mentions.has(name));
}

const countOf = ({ counts }: Profile, { key }: Term): number => counts.get(key) ?? 0;

/** A subject that the other description lacks, or has only in passing. */
function isOwnSubject(own: Profile, other: Profile, term: Term): boolean {
  looseVerbs ??= new Set(termsOf(LOOSE_VERBS).map(({ key }) => key));
  return !looseVerbs.has(term.key) && countOf(own, term) >= IN_PASSING * countOf(other, term);
}

/** The one word in which its name differs from the other's, if that is a subject of its own. */
function subjectOf(own: Profile, other: Profile): Term | undefined {
  const [word, ...more] = [...own.named.values()].filter(({ key }) => !other.named.has(key));
  return word && more.length === 0 && isOwnSubject(own, other, word) ? word : undefined;
}

/** A name may join what the description writes apart: springboot, "Spring Boot". */
function describes(profile: Profile, term: Term): boolean {
  const joined = profile.skill.fields.description.toLowerCase().replace(/[\s.-]/g, '');
  return countOf(profile, term) > 0 || joined.includes(term.word);
}

/** One job for two subjects, as deploy-staging and deploy-production are. Not so review-code and audit-code. */
function areVariants(a: Profile, b: Profile): boolean {
  const first = subjectOf(a, b);
  const second = first && subjectOf(b, a);
  if (!second) return false;
  // Names that differ in one word of several were chosen as a pair, so one description that bears it out is enough.
  return a.named.size > 1
    ? describes(a, first) || describes(b, second)
    : describes(a, first) && describes(b, second);
}

/** One name becomes the other when its direction or its verb is turned: md-to-docx and docx-to-md, create-pr and review-pr. */
function isCounterpart({ skill: own }: Profile, { skill: other }: Profile): boolean {
  const isReversed =
    own.name.includes('-to-') && own.name.split('-to-').reverse().join('-to-') === other.name;
  const made = own.name.replace(MAKES, '*');
  return isReversed || (made !== own.name && made === other.name.replace(JUDGES, '*'));
}

/** It is named after a product or language that the other does not mention, or has none in common with it. */
function isForOtherProduct({ properNames, named }: Profile, other: Profile): boolean {
  const lacking = [...properNames].filter((key) => !other.counts.has(key) && !other.named.has(key));
  return lacking.some((key) => named.has(key) || lacking.length === properNames.size);
}

/** How often its description speaks of a subject of its name that the other has at most in passing. */
function stressOnOwnSubject(own: Profile, other: Profile): number {
  const subjects = [...own.named.values()].filter(
    (term) => term.weight === 1 && !other.named.has(term.key) && isOwnSubject(own, other, term),
  );
  return Math.max(0, ...subjects.map((term) => countOf(own, term)));
}

/** A weaker sign: each is about its own subject, and one insists on it. What they share is then likely boilerplate. */
export function haveOwnSubjects(a: Profile, b: Profile): boolean {
  const stresses = [stressOnOwnSubject(a, b), stressOnOwnSubject(b, a)];
  return Math.min(...stresses) > 0 && Math.max(...stresses) > 1;
}

function openingKeys({ skill }: Profile): string[] {
  return termsOf(sentencesOf(skill.fields)[0]!.text).flatMap(({ key, weight }) => (weight === 1 ? key : []));
}

/** A first sentence says what the skill does, so two wordings of one description share a word there. */
export function openAlike(a: Profile, b: Profile): boolean {
  const keys = new Set(openingKeys(a));
  return openingKeys(b).some((key) => keys.has(key));
}

export function areToldApart(a: Profile, b: Profile): boolean {
  return (
    mentions(a, b) ||
    mentions(b, a) ||
    areVariants(a, b) ||
    isCounterpart(a, b) ||
    isCounterpart(b, a) ||
    (isForOtherProduct(a, b) && isForOtherProduct(b, a))
  );
}

import type { SkillFields } from '../catalogue/fields';
import { namesHandedTo, sentencesOf } from './sentences';
import { namesOf, type Skill } from './skill';
import { termsOf, type Term } from './terms';

/** What a description says that its skill is for, as against the project's other skills. */
export interface Purpose {
  /** Each once, in the order of the text. */
  readonly terms: readonly Term[];
  /** How often each occurs, by key. */
  readonly counts: ReadonlyMap<string, number>;
  /** The keys of the products, formats and methods that it names. Another wording would keep these. */
  readonly properNames: ReadonlySet<string>;
  /** The other skills that it names, in lower case: to use in its place, or as the step before or after. */
  readonly mentions: ReadonlySet<string>;
  /** It says what it is not for. */
  readonly hasBoundary: boolean;
}

const ITSELF = /\bthis skill\b|이 스킬\S*/gi;
const HYPHENATED = /\b\w+(?:-\w+)+/g;
/** A capital inside a word, or at the start of one that does not start its sentence. */
const PROPER_NAME = /\b[A-Za-z][a-z]*[A-Z\d]\w*|(?<=[\w,;)—][\s(/]+)[A-Z]\w*[+#]*/g;

interface Reading {
  readonly purpose: Purpose;
  /** The words that were looked up, each with whether it was another skill's name. */
  readonly asked: ReadonlyMap<string, boolean>;
}

/** What a description gives away to other skills, or rules out, is not what it is about. Nor are their names. */
function read(fields: SkillFields, isOther: (name: string) => boolean): Purpose {
  const terms = new Map<string, Term>();
  const counts = new Map<string, number>();
  const properNames = new Set<string>();
  const mentions = new Set<string>();
  let hasBoundary = false;

  for (const sentence of sentencesOf(fields)) {
    const handedTo = namesHandedTo(sentence, isOther);
    for (const name of handedTo) mentions.add(name);
    const isBoundary = sentence.excludes || handedTo.length > 0;
    hasBoundary ||= isBoundary;
    if (isBoundary && terms.size > 0) continue;
    const rest = sentence.text.replace(ITSELF, '').replace(HYPHENATED, (word) => {
      if (!isOther(word.toLowerCase())) return word;
      mentions.add(word.toLowerCase());
      return '';
    });
    for (const term of termsOf(rest)) {
      if (!terms.has(term.key)) terms.set(term.key, term);
      counts.set(term.key, (counts.get(term.key) ?? 0) + 1);
    }
    for (const { key } of termsOf(rest.match(PROPER_NAME)?.join(' ') ?? '')) properNames.add(key);
  }
  return { terms: [...terms.values()], counts, properNames, mentions, hasBoundary };
}

const readings = new WeakMap<SkillFields, Reading>();

/** An edit to one skill does not have the others read again, unless it changes a name that they use. */
export function purposeOf(skill: Skill, allNames: ReadonlySet<string>): Purpose {
  const ownNames = namesOf(skill);
  const isOther = (name: string): boolean => allNames.has(name) && !ownNames.includes(name);
  const earlier = readings.get(skill.fields);
  if (earlier && [...earlier.asked].every(([name, answer]) => isOther(name) === answer))
    return earlier.purpose;
  const asked = new Map<string, boolean>();
  const purpose = read(skill.fields, (name) => asked.set(name, isOther(name)).get(name)!);
  readings.set(skill.fields, { purpose, asked });
  return purpose;
}

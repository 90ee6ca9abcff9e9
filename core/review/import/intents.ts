/** Turns an intent pattern into keywords with guards. The order of its steps is lost. */
import { patternSteps, type Step } from './pattern-steps';

/** With no hints, the keywords fire on their own. */
export interface Intent {
  readonly keywords: Step;
  readonly hints: Step;
  readonly required: Step;
}

const wordSet = (words: string): Set<string> => new Set(words.split(' '));

/** They are in most prompts, so a step of these says nothing. */
const SMALL_WORDS = wordSet(
  'a an the this that these it my all to into in on of for from with using or vs is are do does i not how what which ' +
    'why where when who 어떻게 어떤',
);
/** They say what to do, and another step says with what. */
const COMMON_VERBS = wordSet(
  'add build check create explain find fix get handle implement make modify new run show update use work write ' +
    '만들 추가 수정 생성 설명',
);

/** A third step takes a trigger for each of its phrases. */
const MOST_TRIGGERS = 6;

function shareOf(step: Step, isVague: (word: string) => boolean): number {
  return step.filter((phrase) => phrase.toLowerCase().split(' ').every(isVague)).length / step.length;
}

const emptiness = (step: Step): number => shareOf(step, (word) => SMALL_WORDS.has(word));
const vagueness = (step: Step): number =>
  emptiness(step) + shareOf(step, (word) => SMALL_WORDS.has(word) || COMMON_VERBS.has(word));

function intentsOfSteps(steps: readonly Step[]): Intent[] | undefined {
  // The subject is the keyword. It tends to be the step of one phrase, or else the last.
  const [keywords, ...guards] = steps
    .toReversed()
    .sort((a, b) => vagueness(a) - vagueness(b) || Math.min(a.length, 2) - Math.min(b.length, 2));
  if (!keywords) return undefined;
  const telling =
    guards.length > 1 ? guards.filter((step, index) => index === 0 || emptiness(step) < 1) : guards;
  const [hints = [], ...others] = telling.sort((a, b) => b.length - a.length);
  if (others.reduce((count, step) => count * step.length, 1) > MOST_TRIGGERS) return undefined;
  const choices = others.reduce<string[][]>(
    (lists, step) => lists.flatMap((list) => step.map((phrase) => [...list, phrase])),
    [[]],
  );
  return choices.map((required) => ({ keywords, hints, required }));
}

/** `undefined` for a pattern that cannot be carried over. */
export function intentsOf(pattern: unknown): Intent[] | undefined {
  const intents = patternSteps(pattern)?.map(intentsOfSteps);
  return intents?.every((one) => one !== undefined) ? intents.flat() : undefined;
}

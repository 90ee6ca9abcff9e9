/** The prompts with which two tables are compared: for each way to fire a trigger, the least that does. */
import { minimalRequests, promptOf, promptsFor } from '../matcher/witness';
import { activeKeywords, type Row } from '../triggers/table';
import type { Trigger } from '../triggers/trigger';

export interface Probe {
  readonly prompt: string;
  /** The keyword that it is built on, as it is compared. */
  readonly key: string;
}

/** Past this many pairs of a keyword and a hint, the first of each stands for the others. */
const MOST_COMBINATIONS = 10_000;

function* promptsOf(trigger: Trigger, index: number, won: (prompt: string) => boolean): Generator<string> {
  for (const words of minimalRequests(trigger, index)) {
    const prompt = promptOf(words);
    yield prompt;
    // Its guard words may fire another trigger, or make the keyword read as a mention.
    if (!won(prompt)) yield* [...promptsFor(trigger, index)].slice(-2);
    // Required context also counts inside a longer word, where it is no keyword or hint of another trigger.
    const firstRequired = trigger.hints.length > 0 ? 2 : 1;
    if (words.length > firstRequired)
      yield promptOf(words.map((word, place) => (place < firstRequired ? word : insideWord(word.trim()))));
    // Only a question tells a topic from an order.
    if (trigger.topic) yield `what is ${words[0]}? ${words.slice(1).join(', ')}`.trimEnd();
  }
}

function insideWord(text: string): string {
  const padding = (edge = ''): string => (/\p{Script=Hangul}/u.test(edge) ? '쀍' : 'x');
  return padding(text[0]) + text + padding(text.at(-1));
}

/** `won` says whether the row won the prompt that was just yielded, in its own table. */
export function* probesOf(row: Row, won: (prompt: string) => boolean): Generator<Probe> {
  const { trigger } = row;
  const indexes = activeKeywords(row);
  const isVast = indexes.length * trigger.hints.length > MOST_COMBINATIONS;
  const sampled = isVast ? { ...trigger, hints: trigger.hints.slice(0, 1) } : trigger;
  for (const index of indexes) {
    const key = trigger.keys[index]!;
    for (const prompt of promptsOf(index === indexes[0] ? trigger : sampled, index, won))
      yield { prompt, key };
  }
}

/** Prompts that ask for one of each, plainest first. */
export function* together(
  firsts: () => Iterable<string>,
  seconds: () => Iterable<string>,
): Generator<string> {
  for (const first of firsts()) {
    for (const second of seconds()) {
      if (!/[\n?]/.test(first + second)) yield `${first}, ${second}`;
      yield `${first}\n\n${second}`;
    }
  }
}

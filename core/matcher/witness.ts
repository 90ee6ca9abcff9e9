/** Short prompts built from a trigger's own words. They are only candidates: the matcher says what they do. */
import { activeKeywords, type Row, type Table } from '../triggers/table';
import type { Trigger } from '../triggers/trigger';
import { route } from './match';

/** A prompt of just these words. Commas keep neighbours from reading as one phrase. */
export function promptOf(words: readonly string[]): string {
  const prompt = words.join(', ');
  // At the very start, these would be a bypass and not a keyword.
  return /^\s*[/#]/.test(prompt) ? `run ${prompt}` : prompt;
}

/** The least that satisfies a trigger through one keyword: one list of words for each hint. */
export function* minimalRequests(trigger: Trigger, keywordIndex: number): Generator<string[]> {
  const keyword = trigger.keywords[keywordIndex]!;
  const required = trigger.keys[keywordIndex]!.startsWith('/') ? [] : trigger.required;
  if (trigger.hints.length === 0) yield [keyword, ...required];
  for (const hint of trigger.hints) yield [keyword, hint, ...required];
}

/**
 * Prompts that should fire a trigger through one keyword, plainest first. The last keeps its guard words
 * from firing another trigger: in a code block they still count as context, but not as keywords.
 */
export function* promptsFor(trigger: Trigger, keywordIndex: number): Generator<string> {
  const requests = [...minimalRequests(trigger, keywordIndex)];
  for (const words of requests) yield promptOf(words);
  const [keyword, ...guards] = requests[0]!;
  yield `run ${promptOf([keyword!, ...guards])}`;
  if (guards.length > 0) yield `run ${keyword}\n\`\`\`\n${guards.join('\n')}\n\`\`\``;
}

/** A prompt that the row wins, if there is one. */
export function winningPrompt(table: Table, row: Row, keywords = activeKeywords(row)): string | undefined {
  for (const index of keywords) {
    for (const prompt of promptsFor(row.trigger, index)) if (route(table, prompt) === row) return prompt;
  }
  return undefined;
}

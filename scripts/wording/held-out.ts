/** The prompts that are never trained on. They are model-written and model-labelled. */
import { readFileSync } from 'node:fs';
import { route } from '../../core/matcher/match';
import { resolveTable } from '../../core/triggers/table';
import { readTriggerList } from '../../core/triggers/trigger-list';
import type { Outcome } from './rates';

interface Case {
  readonly prompt: string;
  readonly keyword: string;
  readonly expect: boolean;
}

/** Through the whole matcher, so that a keyword that is not found counts as a miss. */
function outcomeOf({ prompt, keyword, expect }: Case, topic: boolean): Outcome {
  const project = readTriggerList([{ keywords: [keyword], command: '/workflow', topic }], 'triggers.json');
  const table = resolveTable({ project, defaults: false });
  return { isRequest: expect, fired: route(table, prompt.replace(/[⟦⟧]/g, '')) !== undefined };
}

export function heldOutOutcomes(set: string, topic = false): Outcome[] {
  const lines = readFileSync(`prompts/held-out/${set}.jsonl`, 'utf8').trim().split('\n');
  return lines.map((line) => outcomeOf(JSON.parse(line) as Case, topic));
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { route } from '../../core/matcher/match';
import { resolveTable } from '../../core/triggers/table';
import { readTriggerList } from '../../core/triggers/trigger-list';
import type { Outcome } from './rates';

const FOLDER = 'prompts/held-out';

interface Case {
  readonly prompt: string;
  readonly keyword: string;
  readonly expect: boolean;
}

/** Through the whole matcher, so that a keyword that is not found counts as a miss. */
function outcomeOf({ prompt, keyword, expect }: Case): Outcome {
  const project = readTriggerList([{ keywords: [keyword], command: '/workflow' }], 'triggers.json');
  const table = resolveTable({ project, defaults: false });
  return { isRequest: expect, fired: route(table, prompt.replace(/[⟦⟧]/g, '')) !== undefined };
}

/** The outcomes on the prompts that are never trained on, by the name of their set. */
export function heldOutOutcomes(): Map<string, Outcome[]> {
  return new Map(
    readdirSync(FOLDER)
      .sort()
      .map((file) => {
        const lines = readFileSync(join(FOLDER, file), 'utf8').trim().split('\n');
        return [file.replace(/\.jsonl$/, ''), lines.map((line) => outcomeOf(JSON.parse(line) as Case))];
      }),
  );
}

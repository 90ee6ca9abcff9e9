import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { route } from '../../core/matcher/match';
import { liveTable } from '../../core/tables/tables';
import { mutate, mutation, runsHere } from '../support/mutate';
import { projectOf } from '../support/project';
import { needsRealFiles, REAL, sandbox } from '../support/sandbox';
import { replyIn } from './support';

const TABLE = '.omao/triggers.json';
const PROMPTS = [
  'ok merged. docsync next',
  '운영에 정기 배포 하고, eks-agentic 플랫폼 구축해줘',
  'Don\'t run "inception", use ops-mode:\n```\n[INFO] aidlc\n```',
];

/** Damages the event, the table or the config, and runs the hook on them in this process. */
function assertSurvives(tables, numRuns) {
  const box = sandbox();
  const damage = fc.array(mutation, { minLength: 1, maxLength: 3 });
  const target = fc.constantFrom('event', 'event', 'table', 'table', 'config');
  const property = fc.asyncProperty(
    fc.constantFrom(...tables),
    fc.constantFrom(...PROMPTS),
    target,
    damage,
    async (table, prompt, damaged, mutations) => {
      const event = JSON.stringify({
        session_id: 'a',
        hook_event_name: 'UserPromptSubmit',
        prompt,
      });
      const texts = { event, table, config: '{"sensitiveCommands": ["/team:*"]}' };
      texts[damaged] = mutations.reduce((text, one) => mutate(text, one).text, texts[damaged]);
      box.write({ [TABLE]: texts.table, '.omao/oma-triggers.json': texts.config });
      const { stdout, exitCode } = await replyIn(box, texts.event);
      assert.equal(exitCode, undefined);
      const { systemMessage = '' } = JSON.parse(stdout ?? '{}');
      // Any other message is an exception that was caught.
      assert.match(
        systemMessage,
        /^$|^Trigger match: |^OMA Triggers: (No suggestions until|The prompt holds)/,
      );
      if (damaged === 'event') return;
      const previewed = route(
        liveTable(
          projectOf({
            [TABLE]: box.read(TABLE).replace(/^\ufeff/, ''),
            '.omao/oma-triggers.json': texts.config,
          }),
        ),
        prompt,
      )?.trigger.command;
      assert.equal(/^Trigger match: (.*)/.exec(systemMessage)?.[1], previewed);
    },
  );
  return fc.assert(property, { seed: 10, numRuns: runsHere(numRuns) });
}

test('on damaged input the prompt hook never blocks, prints valid JSON and agrees with previews', () =>
  assertSurvives([readFileSync(`examples/${TABLE}`, 'utf8')], 2000));

test('the same holds for real tables', needsRealFiles, () => {
  const folder = join(REAL, 'oma-tables');
  return assertSurvives(
    readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
    2000,
  );
});

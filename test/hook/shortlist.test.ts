import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { route } from '../../core/matcher/match';
import { liveTable } from '../../core/tables/tables';
import { shortlistFor } from '../../core/triggers/shortlist';
import { readTable } from '../../core/triggers/trigger-list';
import { runsHere } from '../support/mutate';
import { projectOf } from '../support/project';
import { sandbox } from '../support/sandbox';
import { replyIn } from './support';

const WORDS = [
  'lint',
  'Ship It',
  'ship  it',
  '정기 배포',
  '정기배포',
  '배포'.normalize('NFD'),
  'ＱＡ',
  'qa',
  'デプロイ',
  'ops-mode',
  'agenticops',
  'docs',
  'doc',
  'linting',
  'ship-it',
  'shipit',
  'agentciops',
  '정기를 배포',
];
const filler = Array.from({ length: 40 }, (_, index) => ({
  keywords: [`other${index}`],
  command: `/other${index}`,
}));

const word = fc.constantFrom(...WORDS);
const command = fc.constantFrom('/a', '/b', '/c', '/oma:agenticops', '/a; rm');
const keywords = fc.array(word, { minLength: 1, maxLength: 2 });
const entry = fc.oneof(
  { weight: 6, arbitrary: fc.record({ keywords, command, priority: fc.nat(3) }) },
  fc.record({ keywords, command, context_hints: keywords }),
  fc.record({ keyword: word, command }),
  fc.record({ keywords, route: command }),
  fc.record({ keywords: word, command }),
);
const table = fc.array(entry, { maxLength: 4 }).map((triggers) => ({ triggers: [...triggers, ...filler] }));

const box = sandbox();

test('in large tables the hook, which reads only some entries, agrees with previews', () =>
  fc.assert(
    fc.asyncProperty(table, table, keywords, async (project, personal, words) => {
      const files = { '.omao/triggers.json': project, '.omao/triggers.local.json': personal };
      const prompt = `Please run ${words.join(' and ')}`;
      box.write(files);
      const { stdout } = await replyIn(box, prompt);
      const expected = route(liveTable(projectOf(files)), prompt)?.trigger.command;
      assert.equal(/^Trigger match: (.*)/.exec(JSON.parse(stdout ?? '{}').systemMessage)?.[1], expected);
    }),
    { seed: 3, numRuns: runsHere(600) },
  ));

test('entries that cannot matter are passed over, and the others keep their paths', () => {
  const { triggers } = readTable({ triggers: filler }, 'triggers.json', shortlistFor('run other7', []));
  assert.deepEqual(
    triggers.map(({ path }) => path),
    [['triggers', 7]],
  );
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { explain } from '../../core/matcher/explain';
import { match, matchWinner, route } from '../../core/matcher/match';
import { liveTable } from '../../core/tables/tables';
import { projectOf, tableOf } from '../support/project';

const commandFor = (table, prompt) => route(table, prompt)?.trigger.command ?? null;
const layered = (project, personal = []) =>
  liveTable(
    projectOf({
      '.omao/triggers.json': { triggers: project },
      '.omao/triggers.local.json': { triggers: personal },
    }),
  );
const defaults = liveTable(projectOf({}));

for (const [prompt, command] of [
  ['결제 모듈을 autopilot으로 끝까지 맡길게', '/oma:autopilot'],
  ['스테이징도 ops-mode로 바꿔라', '/oma:agenticops'],
  ['어제 트레이스를 self-improving으로 반영해', '/oma:self-improving'],
  ['쿠폰 기능은 aidlc 루프로 처리해', '/oma:aidlc-loop'],
  ['새 계정에 eks-agentic 플랫폼을 구축해', '/oma:platform-bootstrap'],
  ['먼저 inception 단계만 부탁해', '/oma:inception'],
  ['이제 construction 단계를 시작해', '/oma:construction'],
  ['eks-agentic', null],
  ['platform-bootstrap', null],
  ['automobile', null],
  ['object construction is slow', null],
  ['run the feedback loop', '/oma:self-improving'],
  ['switch to ops mode', '/oma:agenticops'],
  ['start construction', '/oma:construction'],
  ['move on to the construction phase', '/oma:construction'],
  ['run inception for the coupon feature', '/oma:inception'],
  ['start construction of the coupon unit from the aidlc plan', '/oma:construction'],
  ['run platform bootstrap', null],
  ['add a feedback loop to the motor driver', null],
  ['tighten the feedback-loop in the controller', null],
  ['제어기에 feedback loop 추가해줘', null],
  ['피드백용 feedback loop를 추가해줘', null],
  ['use the feedback loop for gain control', null],
  ['construction을 시작해줘', '/oma:construction'],
  ['start construction of the billing page', null],
  ['begin construction on the admin area', null],
  ['add the construction phase to the gantt chart', null],
  ['run the inception model on these images', null],
  ['write end-to-end tests for the autopilot module', null],
  ['build a self-improving agent', null],
  ['make the bot self-improving', null],
  ['run a self-improving pass', '/oma:self-improving'],
  ['#noauto ops-mode', null],
  ['  /oma:cancel ops-mode', null],
  ['/etc/hosts is fine, start ops-mode', '/oma:agenticops'],
  ['/tmp is full, start ops-mode', '/oma:agenticops'],
  ['/tmp가 꽉 찼어. ops-mode로 전환해', '/oma:agenticops'],
  ['/var: no space left, start ops-mode', '/oma:agenticops'],
  ['/data is mounted now, start ops-mode', '/oma:agenticops'],
  ['/robots.txt is fixed, start ops-mode', '/oma:agenticops'],
  ['/dev start ops-mode', null],
  ['/ask is it time? start ops-mode', null],
  ['/tmp-clean start ops-mode', null],
  ['/sys:check start ops-mode', null],
  ['<ide_opened_file>The user opened a.ts</ide_opened_file>\n#noauto start ops-mode', null],
  ['<ide_selection>x</ide_selection>\n<ide_opened_file>y</ide_opened_file>\n/review ops-mode', null],
  ['<ide_opened_file>#noauto</ide_opened_file>\nstart ops-mode', '/oma:agenticops'],
  ['#noautomation ops-mode', '/oma:agenticops'],
]) {
  test(`by default: ${prompt}`, () => assert.equal(commandFor(defaults, prompt), command));
}

test('any one hint is enough, as a word', () => {
  const table = tableOf({ keywords: ['eks-agentic'], command: '/x', context_hints: ['eks', '결제'] });
  const prompts = ['eks-agentic', 'eks-agentic for weeks', 'eks-agentic on EKS', '결제를 eks-agentic'];
  assert.deepEqual(
    prompts.map((prompt) => commandFor(table, prompt)),
    [null, null, '/x', '/x'],
  );
});

test('all required context must occur, even inside words, except for a slash keyword', () => {
  const table = tableOf({
    keywords: ['ship', '/ship'],
    command: '/x',
    context_required: ['eks', 'two words'],
  });
  const prompts = ['ship eks', 'ship weeks two\n words', 'run /ship'];
  assert.deepEqual(
    prompts.map((prompt) => commandFor(table, prompt)),
    [null, '/x', '/x'],
  );
});

test('early keyword and route entries work beside current ones', () => {
  const table = tableOf({ keyword: 'one', route: '/1' }, { keywords: ['two'], command: '/2' });
  assert.deepEqual([commandFor(table, 'one'), commandFor(table, 'two')], ['/1', '/2']);
});

test('a default never gets round a stricter trigger of the project, even an invalid one', () => {
  for (const context_hints of [['approved'], 5.5]) {
    const table = layered([{ keywords: ['ops-mode'], command: '/oma:agenticops', context_hints }]);
    assert.deepEqual([commandFor(table, 'ops-mode'), commandFor(table, 'agenticops')], [null, null]);
  }
});

test('a keyword that is taken for another command leaves the lower trigger its others', () => {
  const table = layered(
    [{ keywords: ['ops-mode'], command: '/team' }],
    [{ keywords: ['OPS-MODE'], command: '/mine' }],
  );
  assert.deepEqual(
    [commandFor(table, 'ops-mode'), commandFor(table, 'agenticops')],
    ['/mine', '/oma:agenticops'],
  );
});

test('each loser is explained', () => {
  const table = layered([
    { keywords: ['alpha'], command: '/low' },
    { keywords: ['beta'], command: '/high', priority: 2 },
    { keywords: ['gamma'], command: '/guarded', context_hints: ['now'] },
    { keywords: ['delta'], command: 'rm; x' },
  ]);
  const { triggers } = explain(table, 'alpha, Beta, gamma, delta, aidlc');
  assert.deepEqual(
    triggers.map(({ reason }) => reason),
    [
      'matched "Beta"',
      'outranked by /high: priority 2 over 0',
      'needs one of the hints "now"',
      'skipped as invalid: The command is unsafe.',
      'outranked by /high, of the project layer',
    ],
  );
});

test('the winner is the best of the triggers that fire alone, by layer, priority and order', () => {
  const WORDS = ['alpha', 'beta', 'gamma', 'delta', '감마'];
  const words = (minLength) => fc.uniqueArray(fc.constantFrom(...WORDS), { minLength, maxLength: 2 });
  const triggers = fc.array(fc.record({ keywords: words(1), context_hints: words(0), priority: fc.nat(2) }), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(triggers, triggers, fc.shuffledSubarray(WORDS), (mine, ours, said) => {
      const [personal, project] = [mine, ours].map((list, layer) =>
        list.map((one, i) => ({ ...one, command: `/${layer}${i}` })),
      );
      const taken = personal.flatMap(({ keywords }) => keywords);
      const best = (list, removed) =>
        list
          .filter(({ keywords }) => keywords.some((word) => said.includes(word) && !removed.includes(word)))
          .filter(
            ({ context_hints }) =>
              context_hints.length === 0 || context_hints.some((word) => said.includes(word)),
          )
          .toSorted((a, b) => b.priority - a.priority)[0]?.command;
      const table = layered(project, personal);
      const expected = best(personal, []) ?? best(project, taken) ?? null;
      assert.equal(commandFor(table, said.join(', ')), expected);
      assert.equal(explain(table, said.join(', ')).command, expected);
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test('a prompt is refused past 4 MB, counted in bytes', () => {
  assert.equal(match(defaults, '가'.repeat(1_400_000)).bypass, 'too-long');
  assert.equal(match(defaults, 'a'.repeat(1_400_000)).bypass, undefined);
});

const PASTED = {
  log: '2026-01-02 03:04:05 INFO ops-mode started\n',
  paths: 'see src/ops-mode/a.ts\n',
  quotations: 'He typed "start ops-mode now" there. ',
};

for (const [name, unit] of Object.entries(PASTED)) {
  test(`a request is found before, between and after many mentions: ${name}`, () => {
    const request = '\n\nPlease start ops-mode.\n\n';
    for (const [before, after] of [
      [0, 900],
      [199, 900],
      [200, 900],
      [201, 900],
      [900, 900],
      [900, 0],
    ]) {
      const prompt = unit.repeat(before) + request + unit.repeat(after);
      assert.equal(match(defaults, prompt).winner?.span.start, unit.length * before + request.indexOf('ops'));
    }
    assert.equal(commandFor(defaults, unit.repeat(900)), null);
  });
}

test('a request is found after more negations than are read, and beside another keyword that floods the prompt', () => {
  const flood = "Don't run ops-mode. ".repeat(5000);
  assert.equal(commandFor(defaults, flood), null);
  assert.equal(commandFor(defaults, `${flood}Fine, run ops-mode`), '/oma:agenticops');
  assert.equal(commandFor(defaults, `${flood}Run self-improving. ${flood}`), '/oma:self-improving');
});

test('up to two other topics are suggested beside the winner, each for another command', () => {
  const topic = (word, command = `/${word}`) => ({ keywords: [word], command, topic: true });
  const table = tableOf(
    topic('api'),
    topic('rest', '/api'),
    { keywords: ['lint'], command: '/lint' },
    topic('auth'),
    topic('cache'),
    topic('queue'),
  );
  const prompt = 'api, rest, lint, auth, cache, queue';
  assert.deepEqual(
    matchWinner(table, prompt).otherTopics.map(({ row }) => row.trigger.command),
    ['/auth', '/cache'],
  );
  const told = explain(table, prompt).triggers.filter(({ alsoSuggested }) => alsoSuggested);
  assert.deepEqual(
    told.map(({ keyword }) => keyword),
    ['auth', 'cache'],
  );
  assert.match(told[0].reason, /model is told/);
});

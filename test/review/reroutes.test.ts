import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { route } from '../../core/matcher/match';
import { findReroutes } from '../../core/reroutes/reroutes';
import { pairTables } from '../../core/reroutes/untouched';
import { liveTable } from '../../core/tables/tables';
import { projectOf, tableOf } from '../support/project';

const reroutesOf = (before, after) => findReroutes(pairTables(before, after));
const commandFor = (table, prompt) => route(table, prompt)?.trigger.command ?? null;
const summary = ({ reroutes }) =>
  reroutes.map(({ prompt, before, after }) => [prompt, before?.trigger.command, after?.trigger.command]);

// Keywords contain each other, serve as guards too, and hold required text inside them.
const KEYWORDS = ['alpha', 'beta', 'alpha beta', 'gamma', 'prod', '결제', '결제 점검', '/go'];
const GUARDS = ['prod', 'stage', 'beta', 'amm', '점검'];

const words = (from, minLength) => fc.uniqueArray(fc.constantFrom(...from), { minLength, maxLength: 2 });
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const trigger = fc.record({
  keywords: words(KEYWORDS, 1),
  command: fc.constantFrom('/a', '/b', '/c'),
  priority: sometimes(fc.integer({ min: 0, max: 2 })),
  context_hints: sometimes(words(GUARDS, 0)),
  context_required: sometimes(words(GUARDS, 0)),
  topic: sometimes(fc.boolean()),
});
const triggers = fc.array(trigger, { maxLength: 4 });

/** Unrelated tables nearly always differ on one keyword. Small edits are the hard case. */
const pairs = fc.tuple(triggers, fc.array(trigger, { maxLength: 1 })).chain(([before, personal]) => {
  const edited = fc
    .tuple(
      fc.nat(3),
      trigger,
      fc.constantFrom('keywords', 'command', 'priority', 'context_hints', 'context_required', 'topic'),
    )
    .map(([index, donor, field]) =>
      before.map((one, at) => (at === index ? { ...one, [field]: donor[field] } : one)),
    );
  const reordered = fc.shuffledSubarray(before, { minLength: before.length });
  const grown = trigger.map((one) => [...before, one]);
  return fc.tuple(
    fc.constant(before),
    fc.oneof(edited, edited, reordered, grown, triggers),
    fc.constant(personal),
  );
});

const subsets = (items) =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);

/** Up to two keywords of either table, with every subset of their triggers' guard words. */
function* everyPrompt(all) {
  const keywords = [...new Set(all.flatMap((one) => one.keywords))];
  for (const chosen of subsets(keywords).filter(({ length }) => length === 1 || length === 2)) {
    const guards = all
      .filter((one) => chosen.some((keyword) => one.keywords.includes(keyword)))
      .flatMap((one) => [...(one.context_hints ?? []), ...(one.context_required ?? [])]);
    for (const context of subsets([...new Set(guards)])) yield `run ${[...chosen, ...context].join(' ')}`;
  }
}

test('each reroute is real, and one is reported whenever brute force finds one', () => {
  const seen = { none: 0, keyword: 0, order: 0 };
  fc.assert(
    fc.property(pairs, ([old, current, personal]) => {
      const [before, after] = [old, current].map((list) =>
        liveTable(
          projectOf({
            '.omao/triggers.json': { defaults: false, triggers: list },
            '.omao/triggers.local.json': { triggers: personal },
          }),
        ),
      );
      const { reroutes } = reroutesOf(before, after);
      seen[reroutes[0]?.cause ?? 'none']++;
      for (const reroute of reroutes) {
        const routes = [commandFor(before, reroute.prompt), commandFor(after, reroute.prompt)];
        assert.notEqual(routes[0], routes[1]);
        assert.deepEqual(
          [reroute.before?.trigger.command ?? null, reroute.after?.trigger.command ?? null],
          routes,
        );
      }
      if (reroutes.length > 0 || JSON.stringify(old) === JSON.stringify(current)) return;
      for (const prompt of everyPrompt([...old, ...current, ...personal]))
        assert.equal(commandFor(after, prompt), commandFor(before, prompt), prompt);
    }),
    { seed: 4, numRuns: 1000 },
  );
  assert.ok(
    Object.values(seen).every((count) => count >= 10),
    JSON.stringify(seen),
  );
});

test('a change of priority shows in a prompt with both keywords and their guards', () => {
  const ship = { keywords: ['ship'], command: '/ship', context_hints: ['prod'] };
  const audit = { keywords: ['audit'], command: '/audit' };
  assert.deepEqual(summary(reroutesOf(tableOf(ship, audit), tableOf(ship, { ...audit, priority: 1 }))), [
    ['ship, prod, audit', '/ship', '/audit'],
  ]);
});

test('a trigger that becomes a topic shows in a question', () => {
  const audit = { keywords: ['audit'], command: '/audit' };
  assert.deepEqual(summary(reroutesOf(tableOf(audit), tableOf({ ...audit, topic: true }))), [
    ['what is audit?', undefined, '/audit'],
  ]);
});

test('a long move does not hide a short one, and the pairs left out are counted', () => {
  const list = Array.from({ length: 200 }, (_, index) => ({
    keywords: [`k${index}`],
    command: `/c${index}`,
  }));
  const moved = [list[197], ...list.slice(0, 197), list[199], list[198]];
  const rerouting = reroutesOf(tableOf(...list), tableOf(...moved));
  assert.deepEqual(summary(rerouting).at(-1), ['k198, k199', '/c198', '/c199']);
  assert.deepEqual([rerouting.reroutes.length, rerouting.unlistedPairs], [101, 97]);
});

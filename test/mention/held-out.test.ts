import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heldOutOutcomes } from '../../scripts/wording/held-out';

// These leave room for chance: limits at today's figures would make the held-out prompts a thing to tune to.
for (const [sets, fewestRequests, mostMentions] of [
  [['everyday-en', 'everyday-ko'], 87, 17],
  [['coined'], 95, 10],
]) {
  test(`of ${sets.join(' and ')}, ${fewestRequests}% of requests fire, and at most ${mostMentions}% of mentions`, () => {
    const outcomes = sets.flatMap((set) => heldOutOutcomes(set));
    const [requests, mentions] = [true, false].map((label) => {
      const all = outcomes.filter(({ isRequest }) => isRequest === label);
      return (100 * all.filter(({ fired }) => fired).length) / all.length;
    });
    assert.ok(requests >= fewestRequests && mentions <= mostMentions, `${requests}% and ${mentions}%`);
  });
}

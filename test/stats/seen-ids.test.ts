import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SeenIds } from '../../core/transcript/seen-ids';

test('an id is new only once, also after the table has grown', () => {
  const ids = Array.from({ length: 10_000 }, (_, index) => `turn-${index}`);
  const seen = new SeenIds();
  assert.deepEqual(
    [ids, ids].map((round) => round.filter((id) => seen.add(id)).length),
    [ids.length, 0],
  );
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { modelOf, SHIPPED_MODEL } from '../../core/mention/wording/model';
import { pack } from '../../scripts/wording/pack';

test('the packed table keeps each weight, and gives next to none to other features', () => {
  const names = (prefix) => Array.from({ length: 10_000 }, (_, index) => `${prefix} ${index}`);
  const model = modelOf(pack(new Set(), new Map(names('known').map((name) => [name, 1]))));
  assert.deepEqual(
    names('known').filter((name) => model.weightOf(name) !== 1),
    [],
  );
  assert.ok(names('unknown').filter((name) => model.weightOf(name) !== 0).length < 20);
});

test('the commonest keywords are known as everyday words, and coined names are not', () => {
  for (const word of ['commit', 'review', 'plan', 'deploy', 'merging', 'report', '배포', '커밋', '리뷰'])
    assert.equal(SHIPPED_MODEL.isEveryday(word), true, word);
  for (const word of ['docsync', 'ops-mode', '야간점검봇'])
    assert.equal(SHIPPED_MODEL.isEveryday(word), false, word);
});

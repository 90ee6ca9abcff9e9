import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createJudge } from '../../core/mention/judge';
import { fold } from '../../core/text/fold';

test('a keyword in a fence is a mention, and one after it a request', () => {
  const judge = createJudge(fold('```\nship\n```\nship'));
  assert.equal(judge({ start: 4, end: 8 }, false)?.kind, 'code');
  assert.equal(judge({ start: 13, end: 17 }, false), undefined);
});

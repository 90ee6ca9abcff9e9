import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { needsRealFiles, REAL, sandbox } from '../support/sandbox';

test('check finds the faults of a real plugin set, and no false ones', needsRealFiles, () => {
  const { diagnostics } = JSON.parse(sandbox().cli(['check', '--format', 'json', join(REAL, 'oma')]).stdout);
  const messages = (id) => diagnostics.filter(({ rule }) => rule === id).map(({ message }) => message);
  assert.match(messages('sensitive-without-hints').join(), /platform-bootstrap/);
  assert.match(messages('all-context-required').join(), /"feature", "story", "ticket"/);
  assert.deepEqual(
    messages('unknown-command').map((message) => /\/oma:[\w-]+/.exec(message)[0]),
    ['/oma:incident-pipeline', '/oma:modernization'],
  );
  assert.deepEqual(['syntax', 'schema', 'priority-tie'].flatMap(messages), []);
});

test('real tables of every dialect load and match', needsRealFiles, () => {
  const names = readdirSync(join(REAL, 'oma-tables'));
  assert.equal(names.length, 3);
  for (const name of names) {
    const box = sandbox({ '.omao/triggers.json': readFileSync(join(REAL, 'oma-tables', name)) });
    // The built-in trigger needs a hint, so only the table can fire here.
    assert.match(box.hook('eks-agentic').stdout, /Trigger match: \/oma:platform-bootstrap/, name);
  }
});

test('every example of the keyword document gives its command', needsRealFiles, () => {
  const text = readFileSync(join(REAL, '../background/keyword-triggers.ko.txt'), 'utf8');
  const examples = [...text.matchAll(/\t(\/oma:\S+)\t"(.+)"/g)];
  assert.equal(examples.length, 7);
  for (const [, command, prompt] of examples) {
    assert.equal(sandbox().hook(prompt).stdout, `{"systemMessage":"Trigger match: ${command}"}\n`, prompt);
  }
});

/** The entries that Windows gets. They need no shell, so they also run here. */
import assert from 'node:assert/strict';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { unregister } from '../../host/registration/unregister';
import { asText } from '../support/project';
import { asOnWindows, machine, needsShell, writeProgram } from './support';

test('on Windows the entries need no shell, and replace those that do', async (t) => {
  const box = machine({ model: 'opus' });
  const bundles = dirname(box.release());
  await box.registerHere({ bundles });
  asOnWindows(t);
  await box.registerHere({ bundles });
  const entries = Object.values(box.hooks()).flatMap((groups) => groups.flatMap(({ hooks }) => hooks));
  assert.equal(entries.length, 4);
  for (const { command, args } of entries)
    assert.deepEqual(
      [command, ...args].map((path) => join(path)),
      [process.execPath, box.own('hook.js')],
    );
  assert.equal(box.answers(), 1);
  assert.deepEqual((await box.diagnose(box.root, bundles)).problems, []);
  assert.equal((await box.registerHere({ bundles })).outcome, 'unchanged');
  await unregister();
  assert.equal(box.text(), asText({ model: 'opus' }));
});

test('doctor fails an entry for a shell on a Windows without Git Bash', needsShell, async (t) => {
  const box = machine();
  await box.registerHere();
  asOnWindows(t);
  assert.match((await box.diagnose()).problems[0].message, /Git Bash was not found.*Register again/);
});

test('a Claude Code that is too old for such entries gets the launcher, through its Git Bash', async (t) => {
  const box = machine();
  asOnWindows(t);
  process.env.CLAUDE_CODE_GIT_BASH_PATH = join(box.bin, 'bash.exe');
  t.after(() => delete process.env.CLAUDE_CODE_GIT_BASH_PATH);
  writeProgram(join(box.bin, 'bash.exe'), '');
  await box.registerHere({ claudeVersion: '2.1.138' });
  assert.match(box.text(), /launch' UserPromptSubmit/);
  await box.registerHere({ claudeVersion: '2.1.139' });
  assert.doesNotMatch(box.text(), /launch/);
});

test('an editor with neither a binary, Node.js nor Git Bash says what it needs', async (t) => {
  const box = machine('{}');
  asOnWindows(t);
  await assert.rejects(
    box.registerHere({ bundles: dirname(box.release()), fromEditor: true }),
    /needs Node\.js/,
  );
  assert.equal(box.text(), '{}');
});

import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { unregister } from '../../host/registration/unregister';
import { asText } from '../support/project';
import { writeFiles } from '../support/sandbox';
import { group, machine, needsShell, OMA } from './support';

const WITH_OMA = asText({ hooks: { UserPromptSubmit: [OMA, group('mine')] } });

test("OMA's hook is a conflict, is replaced only when asked, and comes back", async () => {
  const box = machine(WITH_OMA);
  assert.match(box.register().stderr, /--replace-oma/);
  const { state, problems } = await box.diagnose();
  assert.deepEqual([state, problems[0].action], ['conflict', { kind: 'register', replaceOma: true }]);
  await box.registerHere({ replaceOma: true });
  assert.doesNotMatch(box.text(), /user-prompt-submit/);
  assert.equal((await box.diagnose()).state, 'working');
  await unregister();
  assert.equal(box.text(), WITH_OMA);
});

test("OMA's hook comes back into settings that have changed since", async () => {
  const box = machine({ hooks: { UserPromptSubmit: [OMA] } });
  await box.registerHere({ replaceOma: true });
  box.edit((settings) => (settings.model = 'opus'));
  await unregister();
  assert.equal(box.text(), asText({ hooks: { UserPromptSubmit: [OMA] }, model: 'opus' }));
});

for (const registersAgain of [true, false]) {
  test(`OMA's hook outlives our folder${registersAgain ? ' and a new registration' : ''}`, async () => {
    const box = machine(WITH_OMA);
    await box.registerHere({ replaceOma: true });
    rmSync(box.own(), { recursive: true });
    if (registersAgain) await box.registerHere();
    await unregister();
    assert.equal(box.text(), WITH_OMA);
  });
}

for (const deleted of ['', 'config.json']) {
  test(`the features outlive the deletion of ${deleted || 'our folder'}`, async () => {
    const box = machine();
    await box.registerHere({ enable: ['guards'], disable: ['session-context'] });
    const settings = box.text();
    rmSync(box.own(deleted), { recursive: true });
    const { state, text } = await box.diagnose();
    assert.equal(state, 'broken');
    assert.match(text, /config\.json is gone, with your choice of triggers, skill-floor, guards/);
    const { stdout, stderr } = box.register();
    assert.match(stdout, /^Repaired.*\nFeatures: triggers, skill-floor, guards\n/);
    assert.match(stderr, /options in it must be written anew/);
    assert.equal(box.text(), settings);
    assert.deepEqual((await box.diagnose()).problems, []);
  });
}

test("turning triggers off puts OMA's hook back, and says so", async () => {
  const box = machine(WITH_OMA);
  await box.registerHere({ replaceOma: true });
  assert.match(box.register('--without', 'triggers').stdout, /OMA's own prompt hook is back/);
  assert.deepEqual(box.hooks().UserPromptSubmit, [group('mine'), OMA]);
  assert.equal((await box.registerHere({ enable: ['triggers'] })).oma, 'conflict');
  await unregister();
  assert.equal(box.text(), WITH_OMA);
});

test("the user's own table outlives unregister", async () => {
  const box = machine();
  await box.registerHere({ enable: ['guards'] });
  writeFiles(box.own(), { 'triggers.json': '{"triggers": []}', 'claims/a': '' });
  await unregister();
  assert.deepEqual(readdirSync(box.own()), ['triggers.json']);
  assert.equal(readFileSync(box.own('triggers.json'), 'utf8'), '{"triggers": []}');
});

function sharingSettings() {
  const [a, b] = [machine({ model: 'opus' }), machine()];
  mkdirSync(b.config);
  symlinkSync(a.path, b.path);
  return [a, b];
}

test('machines that share the settings each keep their own entries', needsShell, async () => {
  const [a, b] = sharingSettings();
  await a.registerHere({ enable: ['guards'] });
  await b.registerHere();
  for (const box of [a, b]) {
    assert.equal((await box.registerHere()).outcome, 'unchanged');
    assert.equal(box.answers(), 1);
    assert.deepEqual((await box.diagnose()).problems, []);
  }
  a.unregister();
  assert.equal((await a.diagnose()).state, 'not-registered');
  assert.equal(b.answers(), 1);
  b.unregister();
  assert.equal(b.text(), asText({ model: 'opus' }));
});

const SPELLINGS = [
  '"$HOME/.claude/oma-triggers/launch"',
  '"${HOME}"/.claude/oma-triggers/launch',
  `"$HOME"'/.claude/oma-triggers/launch'`,
  '~/.claude/oma-triggers/launch',
  '"${CLAUDE_CONFIG_DIR:-$HOME/.claude}/oma-triggers/launch"',
];
const respell = (box, spelling) =>
  writeFileSync(
    box.path,
    box.text().replaceAll(`'${box.own('launch')}'`, () => JSON.stringify(spelling).slice(1, -1)),
  );

for (const spelling of SPELLINGS) {
  test(`an entry that says ${spelling} is ours, and keeps its spelling`, needsShell, async () => {
    const box = machine({ model: 'opus' });
    await box.registerHere();
    respell(box, spelling);
    assert.equal((await box.registerHere()).outcome, 'unchanged');
    await box.registerHere({ enable: ['recovery'] });
    assert.ok(!box.text().includes(box.home));
    assert.equal(box.answers(), 1);
    assert.deepEqual((await box.diagnose()).problems, []);
    await unregister();
    assert.equal(box.text(), asText({ model: 'opus' }));
  });
}

test('a spelling that the shell does not expand is mended', needsShell, async () => {
  const box = machine();
  await box.registerHere();
  const settings = box.text();
  respell(box, "'$HOME/.claude/oma-triggers/launch'");
  assert.equal((await box.diagnose()).state, 'broken');
  await box.registerHere();
  assert.equal(box.text(), settings);
});

test("machines that share the very same entries keep each other's events", needsShell, async () => {
  const [a, b] = sharingSettings();
  await a.registerHere({ enable: ['guards', 'summary'] });
  respell(a, SPELLINGS[0]);
  const settings = a.text();
  await b.registerHere();
  assert.equal(b.text(), settings);
  await b.registerHere({ enable: ['recovery'] });
  await a.registerHere();
  for (const box of [a, b]) assert.deepEqual((await box.diagnose()).problems, []);
  assert.match(b.unregister().stdout, /another machine shares this file/);
});

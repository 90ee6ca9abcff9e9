/** What the registered command starts, and what happens when that is broken. */
import assert from 'node:assert/strict';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { launcherScript } from '../../core/registration/launcher';
import { nativeHookPath } from '../../host/native-hook';
import { machine, needsShell, PROMPT, WORKING_BINARY, writeProgram } from './support';

const SHELLS = ['/bin/sh', '/bin/bash', '/bin/zsh'].filter((shell) => existsSync(shell));
const useRuntimes = (box, runtimes, binary?) =>
  writeFileSync(box.own('launch'), launcherScript(box.copy('hook.js'), binary, runtimes));
const badSkill = (box) => ({
  hook_event_name: 'PreToolUse',
  tool_name: 'Write',
  cwd: box.root,
  tool_input: { file_path: join(box.root, '.claude/skills/a/SKILL.md'), content: '---\nname: a\n---\n' },
});

async function registered(nativeScript?) {
  const box = machine();
  const bundles = dirname(box.release(undefined, nativeScript));
  await box.registerHere({ bundles });
  return { ...box, bundles, diagnose: () => box.diagnose(box.root, bundles) };
}

test('the command works without node on PATH, whatever the path is made of', needsShell, () => {
  const box = machine(undefined, `설정 (it's) "$HOME" \`x\` \\ *`);
  box.register();
  for (const shell of SHELLS) {
    assert.match(box.fire(PROMPT, { shell }).stdout, /Trigger match: \/oma:agenticops/);
    const { status, stderr } = box.fire(badSkill(box), { shell });
    assert.equal(status, 2);
    assert.match(stderr, /description/);
  }
});

test("the binary comes first, then the recorded runtime, PATH's and the editor's", needsShell, async () => {
  const box = await registered();
  const [binary, recorded, editor] = ['a', 'b', 'c'].map((name) => join(box.folder, name));
  const paths = { binary, recorded, onPath: join(box.bin, 'node'), editor };
  for (const [name, path] of Object.entries(paths))
    writeProgram(path, `echo ${name} $ELECTRON_RUN_AS_NODE; exit 84`);
  useRuntimes(box, paths, binary);
  for (const [name, path] of Object.entries(paths)) {
    assert.equal(box.fire(PROMPT).stdout, `${name} 1\n`);
    rmSync(path);
  }
  assert.match(box.fire(PROMPT).stderr, /could not start/);
});

test('a binary that answers a sample is taken, and needs no runtime', needsShell, async () => {
  const box = await registered(WORKING_BINARY);
  const { state, text } = await box.diagnose();
  assert.equal(state, 'working');
  assert.match(text, /runs as the native hook, .*oma-hook/);
  assert.equal(box.fire(badSkill(box)).status, 2);
});

for (const script of ['exit 0', 'kill -ILL $$', 'echo {}']) {
  test(`a binary that fails the sample with "${script}" is left aside`, needsShell, async () => {
    const box = await registered(script);
    const { problems, text } = await box.diagnose();
    assert.deepEqual(problems, []);
    assert.match(text, /runs on Node\.js/);
  });
}

for (const [name, spoil] of Object.entries({
  'lacks a library': (path) => writeProgram(path, 'echo "libc.so.7: not found" >&2; exit 127'),
  'is a shim without a version': (path) => writeProgram(path, 'echo "No version is set" >&2; exit 1'),
  'exits with 2': (path) => writeProgram(path, 'exit 2'),
  crashes: (path) => writeProgram(path, 'kill -ILL $$'),
  'is empty': (path) => writeFileSync(path, '', { mode: 0o755 }),
  'is for another processor': (path) => writeFileSync(path, '\x7fELF\0\0', { mode: 0o755 }),
})) {
  test(`a recorded runtime that ${name} is passed over`, needsShell, async (t) => {
    const box = machine();
    const { execPath } = process;
    t.after(() => (process.execPath = execPath));
    const bundles = dirname(box.release());
    const recorded = (process.execPath = box.linkNode('recorded'));
    await box.registerHere({ bundles });
    process.execPath = box.linkNode('editor');
    await box.registerHere({ bundles, fromEditor: true });
    useRuntimes(box, { recorded, editor: process.execPath });
    rmSync(recorded);
    spoil(recorded);
    assert.match(box.fire(PROMPT).stdout, /^\{.*Trigger match/);
    assert.equal(box.fire(badSkill(box)).status, 2);
  });
}

test('doctor names a runtime that is passed over, and registering forgets it', needsShell, async () => {
  const box = machine();
  const bundles = dirname(box.release());
  const node = join(box.folder, 'node');
  writeProgram(join(box.bin, 'node'), `echo 22.0.0; echo '${node}'`);
  await box.registerHere({ bundles, fromEditor: true });
  rmSync(join(box.bin, 'node'));
  writeProgram(node, 'exit 127');
  assert.match(
    (await box.diagnose(box.root, bundles)).problems[0].message,
    /node cannot start, and is passed over/,
  );
  assert.equal((await box.registerHere({ bundles, fromEditor: true })).outcome, 'repaired');
  assert.deepEqual((await box.diagnose(box.root, bundles)).problems, []);
});

test('a runtime that crashes after it has read the event is not hidden by the next', needsShell, async () => {
  const box = await registered();
  writeProgram(join(box.folder, 'a'), 'read event; echo crashed >&2; exit 1');
  useRuntimes(box, { recorded: process.execPath }, join(box.folder, 'a'));
  const { status, stderr } = box.fire(PROMPT);
  assert.equal(status, 1);
  assert.match(stderr, /crashed/);
});

test(
  "Node's variables are kept from the hook, but for the certificates that a webhook needs",
  needsShell,
  () => {
    const box = machine();
    box.register('--with', 'notify');
    writeProgram(join(box.bin, 'node'), 'echo "$NODE_OPTIONS|$NODE_EXTRA_CA_CERTS"');
    useRuntimes(box, {});
    const env = { NODE_OPTIONS: '--inspect', NODE_EXTRA_CA_CERTS: 'ca.pem' };
    assert.equal(box.fire(PROMPT, { env }).stdout, '|\n');
    assert.equal(box.fire({ hook_event_name: 'SessionEnd' }, { env }).stdout, '|ca.pem\n');
  },
);

for (const [name, damage] of Object.entries({
  'the folder is gone': (box) => rmSync(box.own(), { recursive: true }),
  'the copy is gone': (box) => rmSync(box.copy(), { recursive: true }),
  'the hook is garbled': (box) => writeFileSync(box.copy('hook.js'), '(('),
  'the binary is garbled': (box) => writeFileSync(box.copy(nativeHookPath()), '(('),
  'the launcher is garbled': (box) => writeFileSync(box.own('launch'), "if ('"),
  'the launcher is empty': (box) => writeFileSync(box.own('launch'), ''),
  'every runtime is gone': (box) => useRuntimes(box, { recorded: join(box.folder, 'gone') }),
})) {
  test(`nothing is blocked, doctor fails, and register repairs, when ${name}`, needsShell, async () => {
    const box = await registered(WORKING_BINARY);
    damage(box);
    const goodWrite = { ...badSkill(box), tool_input: { file_path: join(box.root, 'a.md'), content: '' } };
    for (const shell of SHELLS) {
      for (const event of [PROMPT, goodWrite]) assert.ok([0, 1].includes(box.fire(event, { shell }).status));
    }
    const { state, problems } = await box.diagnose();
    assert.equal(state, 'broken');
    assert.match(problems[0].message, /missing or damaged/);
    assert.deepEqual(problems[0].action, { kind: 'register' });
    assert.equal((await box.registerHere({ bundles: box.bundles })).outcome, 'repaired');
    assert.equal((await box.diagnose()).state, 'working');
  });
}

test('doctor names the features that the binary cannot run without Node.js', needsShell, async (t) => {
  const box = await registered(WORKING_BINARY);
  const { execPath } = process;
  t.after(() => (process.execPath = execPath));
  process.execPath = box.linkNode('node');
  await box.registerHere({ bundles: box.bundles, enable: ['notify'] });
  assert.deepEqual((await box.diagnose()).problems, []);
  rmSync(process.execPath);
  assert.match((await box.diagnose()).problems[0].message, /No working Node\.js .* "notify"/);
});

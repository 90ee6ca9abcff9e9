import assert from 'node:assert/strict';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launcherScript } from '../../core/registration/launcher';
import { machine, PROMPT, writeProgram } from './support';

const SHELLS = ['/bin/sh', '/bin/bash', '/bin/zsh'].filter((shell) => existsSync(shell));
const copyOf = (box) => box.own(readdirSync(box.own()).find((name) => name.startsWith('copy-')));
const useRuntimes = (box, runtimes) =>
  writeFileSync(box.own('launch'), launcherScript(copyOf(box), runtimes));
const badSkill = (box) => ({
  hook_event_name: 'PreToolUse',
  tool_name: 'Write',
  cwd: box.root,
  tool_input: { file_path: join(box.root, '.claude/skills/a/SKILL.md'), content: '---\nname: a\n---\n' },
});

test('the command works without node on PATH, whatever the path is made of', () => {
  const box = machine(undefined, `설정 (it's) "$HOME" \`x\` \\ *`);
  box.register();
  for (const shell of SHELLS) {
    assert.match(box.fire(PROMPT, { shell }).stdout, /Trigger match: \/oma:agenticops/);
    const { status, stderr } = box.fire(badSkill(box), { shell });
    assert.equal(status, 2);
    assert.match(stderr, /description/);
  }
});

test("the recorded runtime comes first, then PATH's, then the editor's", () => {
  const box = machine();
  box.register();
  const paths = {
    recorded: join(box.folder, 'a'),
    onPath: join(box.bin, 'node'),
    editor: join(box.folder, 'b'),
  };
  for (const [name, path] of Object.entries(paths)) writeProgram(path, `echo ${name} $ELECTRON_RUN_AS_NODE`);
  useRuntimes(box, paths);
  for (const [name, path] of Object.entries(paths)) {
    assert.equal(box.fire(PROMPT).stdout, `${name} 1\n`);
    rmSync(path);
  }
  assert.match(box.fire(PROMPT).stderr, /found no Node\.js/);
});

test("Node's variables are kept from the hook, but for the certificates that a webhook needs", () => {
  const box = machine();
  box.register('--with', 'notify');
  writeProgram(join(box.bin, 'node'), 'echo "$NODE_OPTIONS|$NODE_EXTRA_CA_CERTS"');
  useRuntimes(box, {});
  const env = { NODE_OPTIONS: '--inspect', NODE_EXTRA_CA_CERTS: 'ca.pem' };
  assert.equal(box.fire(PROMPT, { env }).stdout, '|\n');
  assert.equal(box.fire({ hook_event_name: 'SessionEnd' }, { env }).stdout, '|ca.pem\n');
});

for (const [name, damage] of Object.entries({
  'the folder is gone': (box) => rmSync(box.own(), { recursive: true }),
  'the copy is gone': (box) => rmSync(copyOf(box), { recursive: true }),
  'the hook is garbled': (box) => writeFileSync(join(copyOf(box), 'hook.js'), '(('),
  'the launcher is garbled': (box) => writeFileSync(box.own('launch'), "if ('"),
  'every runtime is gone': (box) => useRuntimes(box, { recorded: join(box.folder, 'gone') }),
  'the runtime exits with 2': (box) => {
    writeProgram(join(box.bin, 'node'), 'exit 2');
    useRuntimes(box, {});
  },
})) {
  test(`nothing is blocked, and doctor fails, when ${name}`, () => {
    const box = machine();
    box.register();
    damage(box);
    for (const shell of SHELLS) {
      for (const event of [PROMPT, badSkill(box)])
        assert.ok([0, 1].includes(box.fire(event, { shell }).status));
    }
    const { status, stdout } = box.cli(['doctor']);
    assert.equal(status, 1);
    assert.match(stdout, /✗ .*Register again/);
    box.register();
    box.succeed(['doctor']);
  });
}

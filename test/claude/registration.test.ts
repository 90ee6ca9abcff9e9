import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { asOnWindows, machine } from '../registration/support';
import { runClaude } from './support/claude';
import { OLD_VERSION, PINNED_VERSION } from './support/install';
import { needsBinary } from './support/plugin';
import { useTool } from './support/turns';

const PROMPT = 'switch prod to ops-mode';
const SUGGESTION = /Suggested command or skill: \/oma:agenticops/;
const SKILL = '.claude/skills/a/SKILL.md';
const env = { PATH: process.env.PATH };

for (const old of [false, true]) {
  const name = old ? `Claude Code ${OLD_VERSION}` : 'Claude Code';

  test(`${name} sends the suggestion after the extension is gone, and stops after unregister`, async () => {
    const box = machine({ model: 'sonnet' }, `설정 (it's) $HOME`);
    const cli = box.release('1.0.0');
    box.succeed(['register', '--with', 'all'], cli);
    rmSync(dirname(cli), { recursive: true });
    assert.match((await runClaude(box, PROMPT, { old })).sent, SUGGESTION);
    box.succeed(['unregister'], box.own('cli.js'));
    assert.doesNotMatch((await runClaude(box, PROMPT, { old })).sent, SUGGESTION);
  });

  test(`${name} starts the hook once for a write, and takes its refusal`, async () => {
    const box = machine();
    box.register();
    const log = join(box.folder, 'starts');
    writeFileSync(box.own('launch'), `echo $2 >> '${log}'\n${readFileSync(box.own('launch'), 'utf8')}`);
    const turns = [SKILL, 'notes.md'].map((path) =>
      useTool('Write', { file_path: join(box.root, path), content: '---\nname: a\n---\n' }),
    );
    const { sent } = await runClaude(box, 'write', { old, env, turns, args: ['--allowedTools', 'Write'] });
    assert.match(sent, /PreToolUse:Write hook error[^]*description/);
    assert.deepEqual(
      [SKILL, 'notes.md'].map((path) => existsSync(join(box.root, path))),
      [false, true],
    );
    // The old version has no "if", so it starts the hook for the other file too.
    assert.equal(readFileSync(log, 'utf8').match(/PreToolUse/g).length, old ? 2 : 1);
  });
}

test('a prompt goes through when the hook is damaged or gone', async () => {
  const box = machine();
  box.register();
  writeFileSync(box.own('launch'), "if ('");
  assert.match((await runClaude(box, PROMPT)).sent, /ops-mode/);
  rmSync(box.own(), { recursive: true });
  assert.match((await runClaude(box, PROMPT)).sent, /ops-mode/);
});

test('the version of a Claude Code that is not on PATH is learnt from its last session', async () => {
  for (const [old, version] of [
    [true, OLD_VERSION],
    [false, PINNED_VERSION],
  ]) {
    const box = machine();
    await runClaude(box, 'hello', { old });
    box.register();
    assert.ok(box.succeed(['doctor']).stdout.includes(`Claude Code ${version} knows`));
  }
});

test('the suggestion comes with no Node.js on PATH or on record', needsBinary, async (t) => {
  const box = machine();
  const { execPath } = process;
  t.after(() => (process.execPath = execPath));
  process.execPath = box.linkNode('node');
  await box.registerHere();
  rmSync(process.execPath);
  assert.match((await runClaude(box, PROMPT)).sent, SUGGESTION);
  assert.deepEqual((await box.diagnose()).problems, []);
});

test("where hooks run in PowerShell, Windows' entries work and the launcher's do not", async (t) => {
  const box = machine(undefined, `설정 (it's) $HOME`);
  const powershell = { PATH: `${dirname(process.env.POWERSHELL_PROGRAM)}:/usr/bin:/bin` };
  async function inPowerShell(options) {
    // Claude Code for Linux takes this field for what a Windows without Git Bash does by itself.
    writeFileSync(box.path, box.text().replaceAll('"type"', '"shell": "powershell", "type"'));
    return (await runClaude(box, PROMPT, { env: powershell, ...options })).sent;
  }
  await box.registerHere();
  assert.doesNotMatch(await inPowerShell({}), SUGGESTION);
  asOnWindows(t);
  await box.registerHere();
  const turns = [useTool('Write', { file_path: join(box.root, SKILL), content: '---\nname: a\n---\n' })];
  const sent = await inPowerShell({ turns, args: ['--allowedTools', 'Write'] });
  assert.match(sent, SUGGESTION);
  assert.match(sent, /PreToolUse:Write hook error[^]*description/);
});

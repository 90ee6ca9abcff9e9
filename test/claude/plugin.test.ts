import assert from 'node:assert/strict';
import { cpSync, existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { programFiles } from '../../host/registration/copy';
import { ourPlugins } from '../../host/registration/plugin';
import { BUNDLES, group } from '../registration/support';
import { HOOK, REPOSITORY, sandbox } from '../support/sandbox';
import { runClaude } from './support/claude';
import { claude, machineWithPlugin, needsBinary, PLUGIN_ID, publishMarketplace } from './support/plugin';
import { useTool } from './support/turns';

const { folder, url } = publishMarketplace();
const count = (text, part) => text.split(part).length - 1;

/** How many suggestions the model gets, and how many messages the user sees. */
async function answers(box, options = {}) {
  const { sent, events } = await runClaude(box, 'switch prod to ops-mode', options);
  const shown = events.filter(({ type, subtype }) => type === 'system' && subtype !== 'hook_response');
  return [count(sent, 'Suggested command or skill'), count(JSON.stringify(shown), 'Trigger match')];
}

function inProject(box, command) {
  const entry = [group(command)];
  box.write({ '.claude/settings.json': { hooks: { UserPromptSubmit: entry, SessionStart: entry } } });
}

test('the marketplace and the plugin pass strict validation', () => {
  for (const path of [folder, join(folder, 'plugin')])
    claude(sandbox(), 'plugin', 'validate', '--strict', path);
});

test('without Node.js, every combination of the three ways gives one answer', needsBinary, async () => {
  const box = machineWithPlugin(url);
  const ways = async (...expected) => {
    assert.deepEqual(await answers(box), [1, 1], expected.join());
    const diagnosis = await box.diagnose();
    assert.deepEqual([diagnosis.state, diagnosis.ways], ['working', expected]);
  };
  await ways('plugin');
  box.register();
  await ways('registration', 'plugin');
  inProject(box, `"${process.execPath}" "$CLAUDE_CONFIG_DIR/oma-triggers/hook.js"`);
  await ways('registration', 'plugin', 'entry');
  claude(box, 'plugin', 'uninstall', PLUGIN_ID);
  await ways('registration', 'entry');
  claude(box, 'plugin', 'install', PLUGIN_ID);
  assert.match(box.unregister().stdout, /still installed as a plugin/);
  cpSync(BUNDLES, join(box.root, 'node_modules/oma-triggers/dist'), { recursive: true });
  inProject(box, `"${process.execPath}" "$CLAUDE_PROJECT_DIR/node_modules/oma-triggers/dist/hook.js"`);
  await ways('plugin', 'entry');
});

test('a session starts with its notes once, also when it is resumed', needsBinary, async () => {
  const box = machineWithPlugin(url);
  box.register();
  inProject(box, `"${process.execPath}" "${HOOK}"`);
  box.write({ '.omao/notepad.md': 'first-note' });
  const { sent, sessionId } = await runClaude(box, 'hello');
  assert.equal(count(sent, 'first-note'), 1);
  box.write({ '.omao/notepad.md': 'second-note' });
  assert.equal(
    count((await runClaude(box, 'hello', { args: ['--resume', sessionId] })).sent, 'second-note'),
    1,
  );
});

test('the plugin answers where the registered copy is broken', needsBinary, async () => {
  const box = machineWithPlugin(url);
  box.register();
  writeFileSync(box.own('launch'), '');
  assert.deepEqual(await answers(box), [1, 1]);
  const { state, problems } = await box.diagnose();
  assert.deepEqual([state, problems.map(({ result }) => result)], ['working', ['warning']]);
});

test("the plugin follows the user's features, also after unregister", needsBinary, async () => {
  const box = machineWithPlugin(url);
  box.write({ '.omao/oma-triggers.json': { confirmBefore: ['echo'] } });
  async function isGuarded() {
    rmSync(join(box.root, 'made'), { force: true });
    const turns = [useTool('Bash', { command: 'echo > made' })];
    await runClaude(box, 'go', { turns, args: ['--allowedTools', 'Bash'], env: { SHELL: '/bin/bash' } });
    return !existsSync(join(box.root, 'made'));
  }
  assert.equal(await isGuarded(), false);
  box.register('--with', 'guards', '--without', 'triggers');
  box.unregister();
  assert.equal(await isGuarded(), true);
  assert.deepEqual(await answers(box), [0, 0]);
});

test('a feature that the binary hands to Node.js runs once', needsBinary, async () => {
  const box = machineWithPlugin(url);
  symlinkSync(process.execPath, join(box.bin, 'node'));
  box.register('--with', 'check-on-write');
  const content = '{"triggers": [{"keywords": ["a"]}]}';
  const turns = [useTool('Write', { file_path: join(box.root, '.omao/triggers.json'), content })];
  const { sent } = await runClaude(box, 'go', { turns, args: ['--allowedTools', 'Write'] });
  assert.equal(count(sent, 'PostToolUse:Write hook additional context'), 1);
  assert.equal(count(sent, 'triggers.json:1'), 1);
});

test('doctor is right about a plugin that is off, in ignored settings, or damaged', needsBinary, async () => {
  const box = machineWithPlugin(url, { scope: 'project' });
  const settings = box.read('.claude/settings.json');
  symlinkSync(process.env.CLAUDE_PROGRAM, join(box.bin, 'claude'));
  async function agrees(works, cause) {
    const { state, text } = await box.diagnose();
    assert.deepEqual([state, (await answers(box))[0]], works ? ['working', 1] : ['broken', 0], text);
    assert.match(text, cause);
  }
  await agrees(true, /plugin answers a sample[^]*native hook/);
  box.write({ '.claude/settings.local.json': { enabledPlugins: { [PLUGIN_ID]: false } } });
  await agrees(false, /settings\.local\.json turns the plugin/);
  box.write({
    '.claude/settings.local.json': {},
    '.claude/settings.json': { ...JSON.parse(settings), fastMode: 'true' },
  });
  await agrees(false, /settings\.json:5: fastMode/);
  box.write({ '.claude/settings.json': settings });
  rmSync(join(ourPlugins(box.root)[0].folder, 'dist/native/linux-x64'), { recursive: true });
  await agrees(false, /could not start.*claude plugin install/);
});

test('a plugin that was packed without binaries runs on Node.js, and holds the CLI', async () => {
  const builds = sandbox().root;
  for (const name of [...programFiles(BUNDLES), 'package.json', 'SCOWL.txt'])
    cpSync(join(BUNDLES, name), join(builds, 'dist', name));
  cpSync(join(REPOSITORY, 'LICENSE'), join(builds, 'LICENSE'));
  // Claude Code keeps a folder with a quote in its path off the shell's PATH.
  const box = machineWithPlugin(publishMarketplace(builds).url, { config: '설정 (a)' });
  symlinkSync(process.execPath, join(box.bin, 'node'));
  assert.deepEqual(await answers(box), [1, 1]);
  const turns = [useTool('Bash', { command: 'oma-triggers doctor' })];
  const { sent } = await runClaude(box, 'go', {
    turns,
    args: ['--allowedTools', 'Bash'],
    env: { SHELL: '/bin/bash' },
  });
  assert.match(sent, /The plugin answers a sample prompt/);
});

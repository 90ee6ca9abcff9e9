import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute, extension, reportShows, uriOf, viewShows, willChoose } from '../support/editing';
import { eventually, setting, test } from '../support/runner';
import { answers, widgets } from '../support/widgets';

const SETTINGS = join(setting.config, 'settings.json');
const ORIGINAL = '{\n\t"model": "opus"\n}\n';
const OMA_COMMAND = 'bash "/opt/.oma/hooks/user-prompt-submit.sh"';
const WITH_OMA = JSON.stringify({
  hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command: OMA_COMMAND }] }] },
});

const settings = () => readFileSync(SETTINGS, 'utf8');
const promptCommands = () =>
  JSON.parse(settings()).hooks.UserPromptSubmit.flatMap(({ hooks }) => hooks.map(({ command }) => command));
const statusShows = (pattern) => eventually(() => assert.match(widgets.statusItems[0].text, pattern));
const clickStatus = () => execute(widgets.statusItems[0].command);

test('one click on the status item registers a hook that answers', async () => {
  mkdirSync(setting.config, { recursive: true });
  writeFileSync(SETTINGS, ORIGINAL);
  await statusShows(/not registered/);
  await viewShows('hook', /^$/);
  await clickStatus();
  await statusShows(/Hook registered/);
  await viewShows('hook', /^Hook registered\ntriggers: .*\nsession-context: .*\nskill-floor: .*$/);
  const input = JSON.stringify({
    hook_event_name: 'UserPromptSubmit',
    cwd: uriOf('shop').fsPath,
    prompt: 'start the standup',
  });
  const { stdout } = spawnSync(promptCommands()[0], { shell: true, input, encoding: 'utf8' });
  assert.equal(JSON.parse(stdout).systemMessage, 'Trigger match: /team:standup');
});

test('the checklist adds and removes the events of features', async () => {
  answers.push((items) =>
    items.filter(({ label, picked }) => (picked && label !== 'session-context') || label === 'summary'),
  );
  await execute('omaTriggers.chooseFeatures');
  const { hooks } = JSON.parse(settings());
  assert.deepEqual(['SessionEnd' in hooks, 'SessionStart' in hooks], [true, false]);
  await viewShows('hook', /^summary: /m);
});

test('Doctor runs the registered command', async () => {
  await execute('omaTriggers.doctor');
  await reportShows('Doctor', /OK: The registered command answers/);
});

test('Unregister Hook gives the original bytes back', async () => {
  willChoose(/Unregister/);
  await clickStatus();
  assert.equal(settings(), ORIGINAL);
  await statusShows(/not registered/);
});

test('the status item follows what the command line does', async () => {
  const cli = (command) => spawnSync(setting.node, [join(extension.extensionPath, 'dist/cli.js'), command]);
  cli('register');
  await statusShows(/Hook registered/);
  cli('unregister');
  await statusShows(/not registered/);
});

test("OMA's hook is never removed unasked, shows as a conflict, and comes back after a switch-over", async () => {
  writeFileSync(SETTINGS, WITH_OMA);
  await execute('omaTriggers.register');
  assert.equal(settings(), WITH_OMA);
  willChoose(/Keep Both/);
  await execute('omaTriggers.register');
  await statusShows(/Conflict/);
  assert.ok(promptCommands().includes(OMA_COMMAND));
  willChoose(/Switch Over/);
  await clickStatus();
  await statusShows(/Hook registered/);
  assert.ok(!promptCommands().includes(OMA_COMMAND));
  await execute('omaTriggers.unregister');
  assert.equal(settings(), WITH_OMA);
});

test('settings that Claude Code would reject are left alone, with the line', async () => {
  const commented = '{\n  // mine\n}\n';
  writeFileSync(SETTINGS, commented);
  await execute('omaTriggers.register');
  assert.equal(settings(), commented);
  const [{ name, text }] = widgets.messages;
  assert.equal(name, 'showErrorMessage');
  assert.match(text, /settings\.json:2/);
});

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { window } from 'vscode';
import {
  execute,
  extension,
  open,
  reportShows,
  TABLE,
  uriOf,
  viewShows,
  willChoose,
} from '../support/editing';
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
const cli = (...args) => spawnSync(setting.node, [join(extension.extensionPath, 'dist/cli.js'), ...args]);
const clickStatus = () => execute(widgets.statusItems[0].command);

test('one click on the status item registers a hook that answers', async () => {
  mkdirSync(join(setting.config, 'projects/p'), { recursive: true });
  writeFileSync(join(setting.config, 'projects/p/s.jsonl'), '{"sessionId":"s","version":"2.1.358"}\n');
  writeFileSync(SETTINGS, ORIGINAL);
  await statusShows(/not registered/);
  await viewShows('hook', /^$/);
  await clickStatus();
  await statusShows(/Hook registered/);
  await viewShows('hook', /^Hook registered: \w+\ntriggers: .*\nsession-context: .*\nskill-floor: .*$/);
  const input = JSON.stringify({
    hook_event_name: 'UserPromptSubmit',
    cwd: uriOf('shop').fsPath,
    prompt: 'start the standup',
  });
  const { stdout } = spawnSync(promptCommands()[0], { shell: true, input, encoding: 'utf8' });
  assert.match(JSON.parse(stdout).systemMessage, /^Trigger match: \/team:standup/);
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

const change = (edit) => writeFileSync(SETTINGS, JSON.stringify(edit(JSON.parse(settings())), null, 2));
const features = () =>
  JSON.parse(readFileSync(join(setting.config, 'oma-triggers/config.json'), 'utf8')).features;

async function clickRow(pattern) {
  await viewShows('hook', pattern);
  const rows = await widgets.trees['omaTriggers.hook'].getChildren();
  const { command } = rows.find(({ label }) => pattern.test(label));
  await execute(command.command, ...command.arguments);
}

test("a checklist that was left open keeps another window's choice", async () => {
  writeFileSync(SETTINGS, ORIGINAL);
  await execute('omaTriggers.register');
  answers.push((items) => {
    cli('register', '--with', 'guards', '--without', 'skill-floor');
    return items.filter(({ label, picked }) => picked || label === 'memory');
  });
  await execute('omaTriggers.chooseFeatures');
  assert.deepEqual(features(), ['triggers', 'session-context', 'guards', 'memory']);
});

test('a deleted entry shows everywhere, and its row repairs it', async () => {
  change((value) => ({ ...value, hooks: { ...value.hooks, UserPromptSubmit: undefined } }));
  await statusShows(/Hook not working/);
  await execute('omaTriggers.doctor');
  await reportShows('Doctor', /Hook not working[^]*Failed\*\*: The entries for "UserPromptSubmit"/);
  assert.deepEqual(widgets.messages[0].choices, ['Repair Hook']);
  await clickRow(/^Repair Hook/m);
  assert.match(widgets.messages[1].text, /^Repaired the hook/);
  await statusShows(/Hook registered/);
});

test('an overwritten copy loses the tick', async () => {
  const own = join(setting.config, 'oma-triggers');
  writeFileSync(
    join(
      own,
      readdirSync(own).find((name) => name.startsWith('copy-')),
      'hook.js',
    ),
    '',
  );
  // A watcher can miss a folder that was removed and made again. Any other cause to look must then find it.
  writeFileSync(SETTINGS, settings());
  await statusShows(/Hook not working/);
  willChoose(/Repair Hook/);
  await clickStatus();
  assert.match(widgets.messages[0].text, /^Repaired the hook/);
});

test('the status item opens ignored settings at the line', async () => {
  const before = settings();
  writeFileSync(SETTINGS, before.replace('\n', '\n\n// mine\n'));
  await statusShows(/Hook not working/);
  willChoose(/^Open settings\.json:3$/);
  await clickStatus();
  const { document, selection } = window.activeTextEditor;
  assert.deepEqual([document.uri.fsPath, selection.start.line], [SETTINGS, 2]);
  writeFileSync(SETTINGS, before);
  await statusShows(/Hook registered/);
});

test('the diagnosis is of the active project, names it, and stays the same when Doctor runs again', async () => {
  const nested = uriOf('billing/inner').fsPath;
  for (const folder of ['.omao', '.claude']) mkdirSync(join(nested, folder), { recursive: true });
  writeFileSync(join(nested, '.claude/settings.json'), '{"disableAllHooks": true}');
  await open('billing/inner/.claude/settings.json');
  await statusShows(/Hook not working/);
  await viewShows(
    'hook',
    /^Hook not working: inner\nOpen settings\.json:1: \.claude.settings\.json sets "disableAllHooks"/,
  );
  for (const run of [1, 2]) {
    await execute('omaTriggers.doctor');
    await reportShows('Doctor', /Project: .*inner\n[^]*Failed/);
    assert.equal(widgets.messages.length, run);
  }
  await open(TABLE);
  await viewShows('hook', /^Hook registered: shop\n/);
  rmSync(nested, { recursive: true });
});

test('with triggers off there is no tick, and the row turns it on', async () => {
  cli('register', '--without', 'triggers');
  await statusShows(/No suggestions/);
  await clickRow(/^Turn On triggers/m);
  await statusShows(/Hook registered/);
});

test('the plugin counts, and the checklist does not register beside it', async () => {
  await execute('omaTriggers.unregister');
  change((value) => ({ ...value, enabledPlugins: { 'oma-triggers@oma': true } }));
  await viewShows('hook', /^Type the Command in a Terminal: .*not installed/m);
  const plugins = { 'oma-triggers@oma': [{ installPath: join(setting.repository, 'marketplace/plugin') }] };
  mkdirSync(join(setting.config, 'plugins'));
  writeFileSync(
    join(setting.config, 'plugins/installed_plugins.json'),
    JSON.stringify({ version: 2, plugins }),
  );
  await statusShows(/Plugin on/);
  answers.push((items) => items.filter(({ label, picked }) => picked || label === 'recovery'));
  await execute('omaTriggers.chooseFeatures');
  assert.ok(features().includes('recovery'));
  assert.doesNotMatch(settings(), /"hooks"/);
});

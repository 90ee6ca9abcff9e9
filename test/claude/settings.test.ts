/** Our description of what Claude Code accepts, against Claude Code. */
import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CHOICE_SETTINGS, STRICT_SETTINGS } from '../../core/claude-settings/other-settings';
import { rejectionOf } from '../../core/claude-settings/rejection';
import { choiceFaults } from '../../core/claude-settings/shape';
import { parseJson } from '../../core/document/json';
import { machine } from '../registration/support';
import { sandbox, writeFiles } from '../support/sandbox';
import { runClaude } from './support/claude';

const hook = { type: 'command', command: 'true' };
const CANARY = { UserPromptSubmit: [{ hooks: [{ ...hook, command: 'echo settings-were-read' }] }] };
const withHooks = (hooks) => ({ hooks: { ...CANARY, ...hooks } });
const guarding = (fields) => withHooks({ PreToolUse: [{ hooks: [{ ...hook, ...fields }] }] });
const withSetting = ([key, inner], value) => ({
  ...withHooks(),
  [key]: inner ? { ...(key === 'statusLine' && hook), [inner]: value } : value,
});

const CASES = [
  withHooks({ Stop: [hook], Setup: {}, PreToolUse: null, NotYetKnown: [], _note: 'x' }),
  withHooks({ PreToolUse: [hook] }),
  withHooks({ PermissionRequest: { hooks: [hook] } }),
  withHooks({ PreToolUse: [{ matcher: ['Bash'], hooks: [] }] }),
  withHooks({ hooks: { PreToolUse: [{ hooks: [hook] }] } }),
  guarding({ note: 1, timeout: 0.5, if: 'Bash(ls *)' }),
  guarding({ timeout: 0 }),
  guarding({ type: 'http', url: 'nowhere' }),
  { ...withHooks(), PreToolUse: [{ hooks: [hook] }] },
  { ...withHooks(), Stop: [{ hooks: [hook] }], env: { PORT: 1 }, permissions: { allow: [1] }, unknown: 1 },
  { ...withHooks(), statusLine: { command: 'true' } },
  { ...withHooks(), statusLine: { type: 'command' } },
  withSetting(['cleanupPeriodDays'], 1.5),
  ...STRICT_SETTINGS.map(({ path, type }) => withSetting(path, type === 'string' ? 5 : 'text')),
  ...CHOICE_SETTINGS.flatMap(({ path, type }) =>
    // Claude Code does not start in that mode as root.
    [...type, 'text']
      .filter((value) => value !== 'bypassPermissions')
      .map((value) => withSetting(path, value)),
  ),
];

test('a settings file is refused exactly when Claude Code ignores it', async () => {
  const disagreements = [];
  for (const text of CASES.map((settings) => JSON.stringify(settings))) {
    const box = sandbox();
    writeFiles(box.config, { 'settings.json': text });
    const { sent } = await runClaude(box, 'hello');
    assert.match(sent, /hello/);
    const isRefused = Boolean(rejectionOf(parseJson(text)) ?? [...choiceFaults(JSON.parse(text))][0]);
    if (sent.includes('settings-were-read') === isRefused) disagreements.push(text);
  }
  assert.deepEqual(disagreements, []);
});

test('where Claude Code is installed, doctor and register go by its word', async () => {
  const seen = new Set();
  for (const setting of [
    { fastMode: 'true' },
    { autoUpdatesChannel: 'never' },
    { autoUpdatesChannel: 'latest', teammateMode: 'x' },
    { spinnerVerbs: ['a'] },
    { enabledPlugins: { 'a@b': 'yes' } },
    { skillOverrides: { a: 'never' }, permissions: { deny: ['Bash('] } },
    { sandbox: { network: { allowedDomains: 'a' } } },
    { feedbackSurveyRate: 5 },
    { effortLevel: 'huge' },
    { extraKnownMarketplaces: { a: { source: 'x' } } },
    { permissions: { allow: ['bash', 1] } },
    { allowedMcpServers: ['a'] },
  ]) {
    const box = machine({ hooks: CANARY });
    await box.registerHere();
    symlinkSync(process.env.CLAUDE_PROGRAM, join(box.bin, 'claude'));
    box.edit((settings) => Object.assign(settings, setting));
    const { state, problems } = await box.diagnose();
    const isRead = (await runClaude(box, 'hello')).sent.includes('settings-were-read');
    seen.add(isRead);
    assert.equal(state, isRead ? 'working' : 'broken', JSON.stringify(setting));
    if (isRead) continue;
    const [key] = Object.keys(setting);
    assert.match(problems[0].message, new RegExp(`settings\\.json:\\d+: ${key}`));
    const keyLine =
      box
        .text()
        .split('\n')
        .findIndex((line) => line.includes(key)) + 1;
    assert.ok(problems[0].action.line >= keyLine);
    await assert.rejects(box.registerHere(), /ignores the whole file/);
  }
  assert.equal(seen.size, 2);
});

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FEATURES } from '../../core/config/features';
import { writeFiles } from '../support/sandbox';
import { machine, needsShell, writeProgram } from './support';

const DEFAULT_EVENTS = ['PreToolUse', 'SessionStart', 'UserPromptSubmit'];
const ALL_EVENTS = [
  ...new Set(Object.values(FEATURES).flatMap((list) => list.map(({ event }) => event))),
].sort();
const eventsOf = (box) => Object.keys(box.hooks()).sort();
const missingFrom = (box) => ALL_EVENTS.filter((event) => !eventsOf(box).includes(event));
const filtersOf = (box) =>
  box.hooks().PreToolUse.map(({ matcher, hooks }) => [matcher, ...hooks.map((hook) => hook.if)]);

test('only the events of enabled features are registered', () => {
  const box = machine();
  box.register();
  assert.deepEqual(eventsOf(box), DEFAULT_EVENTS);
  box.register('--with', 'recovery,memory');
  box.register('--without', 'memory');
  assert.deepEqual(eventsOf(box), ['PostToolUseFailure', ...DEFAULT_EVENTS]);
  box.register('--with', 'all', '--without', 'setup');
  assert.deepEqual(missingFrom(box), ['Setup']);
  assert.ok(box.hooks().SessionEnd[0].hooks[0].timeout >= 10);
  box.register('--without', 'all', '--with', 'triggers');
  assert.deepEqual(eventsOf(box), ['UserPromptSubmit']);
});

test('a file filter holds only while no other feature needs the tool', () => {
  const box = machine();
  box.register();
  assert.deepEqual(filtersOf(box), [['Write|Edit', 'Write(**/SKILL.md)', 'Edit(**/SKILL.md)']]);
  box.register('--with', 'guards');
  assert.deepEqual(filtersOf(box), [['Write|Edit|Bash|PowerShell|MultiEdit|NotebookEdit', undefined]]);
});

test('an unknown feature, or none, is refused', () => {
  const box = machine();
  assert.match(box.cli(['register', '--with', 'gaurds']).stderr, /"gaurds" is not a feature/);
  assert.match(box.cli(['register', '--without', 'all']).stderr, /Unregister the hook instead/);
});

test("the user's config keeps what they wrote, privately, also after unregistering", needsShell, () => {
  const box = machine();
  const config = (features) => `{\n\t// mine\n\t"features": ${features},\n\t"defaults": false\n}`;
  writeFiles(box.own(), { 'config.json': config('["triggers", "later"]') });
  box.register('--with', 'notify');
  box.unregister();
  assert.deepEqual(readdirSync(box.own()), ['config.json']);
  assert.equal(readFileSync(box.own('config.json'), 'utf8'), config('["triggers", "notify", "later"]'));
  assert.equal(statSync(box.own('config.json')).mode & 0o777, 0o600);
});

test('events that the claude on PATH does not know wait for its update', needsShell, () => {
  const box = machine();
  writeProgram(join(box.bin, 'claude'), 'echo "2.0.50 (Claude Code)"');
  assert.match(box.register('--with', 'all').stderr, /2\.0\.50 is too old for "Setup", "PostToolUseFailure"/);
  assert.deepEqual(missingFrom(box), ['PostToolUseFailure', 'Setup']);
  writeProgram(join(box.bin, 'claude'), 'echo "2.1.10 (Claude Code)"');
  assert.match(box.succeed(['doctor']).stdout, /Register again to add "Setup"/);
  box.register();
  assert.deepEqual(missingFrom(box), []);
  writeFiles(box.config, { 'settings.json': { hooks: { ...box.hooks(), Typo: [] } } });
  writeProgram(join(box.bin, 'claude'), 'echo "2.1.9 (Claude Code)"');
  assert.match(
    box.cli(['doctor']).stdout,
    /✗ .*settings\.json:\d+: Claude Code 2\.1\.9 does not know "Setup", "Typo"/,
  );
});

test('without claude on PATH, the last session tells the version', () => {
  const box = machine();
  writeFiles(box.config, { 'projects/p/s.jsonl': '{"type":"user","sessionId":"s","version":"2.1.2"}\n' });
  box.register('--with', 'all');
  assert.deepEqual(missingFrom(box), ['Setup']);
});

test('a claude that hides its version gets only old events, until the user names one', needsShell, () => {
  const box = machine();
  writeProgram(join(box.bin, 'claude'), 'exit 1');
  assert.match(box.register('--with', 'all').stderr, /--claude-version/);
  assert.deepEqual(missingFrom(box), ['PermissionRequest', 'PostToolUseFailure', 'Setup', 'SubagentStart']);
  box.register('--claude-version', '2.1.100');
  box.register();
  assert.deepEqual(missingFrom(box), []);
});

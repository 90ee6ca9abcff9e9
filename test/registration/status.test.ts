import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { refreshRegistration } from '../../host/registration/refresh';
import { register } from '../../host/registration/register';
import { registrationStatus } from '../../host/registration/status';
import { version } from '../../package.json';
import { asText } from '../support/project';
import { writeFiles } from '../support/sandbox';
import { BUNDLES, group, machine, PROMPT, writeProgram } from './support';

const EDITOR = { bundles: BUNDLES, fromEditor: true };
const OMA = group('/home/me/.oma/hooks/user-prompt-submit.sh', { matcher: '' });
const state = () => registrationStatus(BUNDLES).state;
const launcherOf = (box) => readFileSync(box.own('launch'), 'utf8');

function entered(settings?) {
  const box = machine(settings);
  box.enter();
  return box;
}

test('a refresh never registers anew', async () => {
  const box = entered();
  assert.equal(await refreshRegistration(EDITOR), false);
  assert.equal(state(), 'not-registered');
  assert.equal(existsSync(box.config), false);
  assert.equal(box.cli(['doctor']).status, 1);
});

test('a refresh upgrades the copy without touching the settings, and keeps one older copy', async () => {
  const box = entered();
  for (const old of ['0.0.1', '0.0.2']) box.succeed(['register', '--with', 'memory'], box.release(old));
  const settings = box.text();
  assert.equal(state(), 'outdated');
  assert.equal(await refreshRegistration(EDITOR), true);
  assert.equal(state(), 'registered');
  assert.equal(box.text(), settings);
  assert.ok(launcherOf(box).includes(`copy-${version}-`));
  assert.deepEqual(
    readdirSync(box.own())
      .flatMap((name) => /^copy-(.*)-/.exec(name)?.[1] ?? [])
      .sort(),
    ['0.0.2', version],
  );
  assert.equal(await refreshRegistration(EDITOR), false);
});

test('neither a refresh nor a registration downgrades', async () => {
  const box = entered();
  box.succeed(['register'], box.release('10.0.0'));
  assert.equal(await refreshRegistration(EDITOR), false);
  await register({ ...EDITOR, enable: ['guards'] });
  assert.equal(state(), 'registered');
  assert.equal(box.succeed(['--version'], box.own('cli.js')).stdout, '10.0.0\n');
  assert.match(launcherOf(box), /copy-10\.0\.0-/);
});

test("a refresh follows an editor's runtime that has moved", async (t) => {
  const box = entered();
  const { execPath } = process;
  t.after(() => (process.execPath = execPath));
  process.execPath = box.linkNode('editor-1');
  await register(EDITOR);
  rmSync(process.execPath);
  assert.match(registrationStatus(BUNDLES).cause, /Node\.js that ran the hook is gone/);
  process.execPath = box.linkNode('editor-2');
  await refreshRegistration(EDITOR);
  assert.match(box.fire(PROMPT).stdout, /Trigger match/);
});

test("the editor's runtime goes before a Node.js that is too old", async () => {
  const box = entered();
  writeProgram(join(box.bin, 'node'), 'echo 12.22.9; echo "$0"');
  await register(EDITOR);
  assert.match(box.fire(PROMPT).stdout, /Trigger match/);
});

for (const [name, damage, cause] of [
  [
    'a comment in the settings',
    (box) => writeFileSync(box.path, `// x\n${box.text()}`),
    /settings\.json:1: Comments/,
  ],
  [
    'disableAllHooks',
    (box) => writeFileSync(box.path, asText({ hooks: box.hooks(), disableAllHooks: true })),
    /disableAllHooks/,
  ],
  [
    'a feature without its event',
    (box) => writeFiles(box.own(), { 'config.json': { features: ['triggers', 'setup'] } }),
    /"Setup"/,
  ],
  ['a broken user config', (box) => writeFiles(box.own(), { 'config.json': '{' }), /config\.json:1/],
  ['a garbled record', (box) => writeFiles(box.own(), { 'registration.json': { version: 1 } }), /damaged/],
]) {
  test(`the status and doctor name ${name}`, () => {
    const box = entered();
    box.register();
    damage(box);
    assert.equal(state(), 'broken');
    const { status, stdout } = box.cli(['doctor']);
    assert.equal(status, 1);
    assert.match(stdout, cause);
  });
}

test('doctor names what silences the hook in this project', () => {
  const box = machine();
  box.register();
  box.write({
    '.omao/triggers.json': '{\n"triggers": [',
    '.claude/settings.local.json': { disableAllHooks: true },
  });
  const { checks } = JSON.parse(box.cli(['doctor', '--json'], { env: { OMA_DISABLE_TRIGGERS: '1' } }).stdout);
  assert.deepEqual(
    checks.map(({ id, result }) => `${id} ${result}`),
    [
      'registration ok',
      'sample ok',
      'claude-version warning',
      'bypass warning',
      'project failed',
      'project failed',
    ],
  );
});

test("OMA's hook is a conflict, is replaced only when asked, and comes back", () => {
  const before = asText({ hooks: { UserPromptSubmit: [OMA, group('mine')] } });
  const box = entered(before);
  assert.match(box.register().stderr, /--replace-oma/);
  assert.equal(state(), 'conflict');
  assert.equal(box.cli(['doctor']).status, 1);
  box.register('--replace-oma');
  assert.doesNotMatch(box.text(), /user-prompt-submit/);
  box.succeed(['doctor']);
  box.unregister();
  assert.equal(box.text(), before);
});

test("OMA's hook comes back into settings that have changed since", () => {
  const box = machine({ hooks: { UserPromptSubmit: [OMA] } });
  box.register('--replace-oma');
  writeFileSync(box.path, asText({ hooks: box.hooks(), model: 'opus' }));
  box.unregister();
  assert.equal(box.text(), asText({ hooks: { UserPromptSubmit: [OMA] }, model: 'opus' }));
});

test("a script of the same name is OMA's only if its text says so", () => {
  const box = entered({ hooks: { UserPromptSubmit: [group('bash ~/tools/hooks/user-prompt-submit.sh')] } });
  const script = join(box.home, 'tools/hooks/user-prompt-submit.sh');
  writeProgram(script, 'date');
  assert.equal(registrationStatus(BUNDLES).omaHook, false);
  writeProgram(script, 'cat .omao/triggers.json');
  assert.equal(registrationStatus(BUNDLES).omaHook, true);
});

test('doctor names a slip in the user config, and shows none of its values', () => {
  const box = machine();
  box.register();
  writeFiles(box.own(), {
    'config.json': { confirmbefore: ['secret'], notify: 'secret', 'https://secret': 1 },
  });
  const { status, stdout } = box.cli(['doctor']);
  assert.equal(status, 1);
  assert.match(stdout, /config\.json:2: .*Did you mean "confirmBefore"/);
  assert.doesNotMatch(stdout, /secret/);
});

test('an unknown permission mode is refused, unless Claude Code is newer than the one we know', () => {
  const settings = asText({ permissions: { defaultMode: 'yolo' } });
  const box = machine(settings);
  const install = (version) => writeProgram(join(box.bin, 'claude'), `echo "${version} (Claude Code)"`);
  install('2.1.358');
  assert.match(box.cli(['register']).stderr, /settings\.json:3: "defaultMode" must be one of.*whole file/);
  assert.equal(box.text(), settings);
  install('2.2.0');
  box.register();
  assert.match(box.succeed(['doctor']).stdout, /! .*"defaultMode".*Unless your Claude Code knows/);
  install('2.1.358');
  assert.equal(box.cli(['doctor']).status, 1);
  box.unregister();
  assert.equal(box.text(), settings);
});

test('doctor names the options whose feature is off', () => {
  const box = machine();
  writeFiles(box.config, { 'oma-triggers/config.json': { contextWarningPercent: 50 } });
  box.write({ '.omao/oma-triggers.json': { confirmBefore: ['git push'] } });
  box.register();
  assert.match(
    box.succeed(['doctor']).stdout,
    /! "contextWarningPercent" in .*--with context-guard[^]*! "confirmBefore" in .*--with guards/,
  );
  box.register('--with', 'guards,context-guard');
  assert.doesNotMatch(box.succeed(['doctor']).stdout, /does nothing/);
});

test('doctor names a fault in either config once, with its line', () => {
  const box = machine();
  box.register();
  for (const [text, fault] of [
    ['{\n"confirmBefore": "git push"}', /! \.omao\/oma-triggers\.json:2: This must be a list/],
    ['{\n\n"confirmBefore" []}', /! \.omao\/oma-triggers\.json:3: /],
  ]) {
    box.write({ '.omao/oma-triggers.json': text });
    assert.match(box.succeed(['doctor']).stdout, fault);
  }
  writeFiles(box.config, { 'oma-triggers/config.json': '{\n"features" []}' });
  assert.equal(box.cli(['doctor']).stdout.match(/^✗ \S*config\.json:2: /gm).length, 1);
});

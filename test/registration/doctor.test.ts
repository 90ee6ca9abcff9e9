import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parseSettings } from '../../core/registration/edit-settings';
import { switchChecks } from '../../host/registration/doctor/settings';
import { asText } from '../support/project';
import { writeFiles } from '../support/sandbox';
import { group, machine, needsShell, OMA, writeProgram } from './support';

const REGISTER = () => ({ kind: 'register' });
const inProject = (path, line) => (box) => ({ kind: 'open', path: join(box.root, path), line });
const inConfig = (path, line) => (box) => ({ kind: 'open', path: join(box.config, path), line });
const first = (setting) => (box) =>
  writeFiles(box.config, { 'settings.json': { ...setting, hooks: box.hooks() } });
const userConfig = (value) => (box) => writeFiles(box.own(), { 'config.json': value });
const project = (path, value) => (box) => box.write({ [path]: value });
const LOCAL = '.claude/settings.local.json';
const SHARED = '.claude/settings.json';
const TABLE = '.omao/triggers.json';

for (const [name, damage, state, cause, action] of [
  [
    'a deleted prompt entry',
    (box) => box.edit(({ hooks }) => delete hooks.UserPromptSubmit),
    'broken',
    /"UserPromptSubmit".*missing or changed/,
    REGISTER,
  ],
  [
    'a mistyped event',
    (box) => writeFileSync(box.path, box.text().replace('"UserPromptSubmit"', '"UserPromptSumbit"')),
    'broken',
    /"UserPromptSubmit"/,
    REGISTER,
  ],
  [
    'a mistyped path',
    (box) =>
      box.edit(
        ({ hooks }) =>
          (hooks.UserPromptSubmit = JSON.parse(
            JSON.stringify(hooks.UserPromptSubmit).replace('oma-triggers/', 'oma-trigers/'),
          )),
      ),
    'broken',
    /"UserPromptSubmit"/,
    REGISTER,
  ],
  [
    'an entry that runs in the background',
    (box) => box.edit(({ hooks }) => (hooks.UserPromptSubmit[0].hooks[0].async = true)),
    'broken',
    /"UserPromptSubmit"/,
    REGISTER,
  ],
  [
    'an entry for another shell',
    (box) => box.edit(({ hooks }) => (hooks.UserPromptSubmit[0].hooks[0].shell = 'powershell')),
    'broken',
    /"UserPromptSubmit"/,
    REGISTER,
  ],
  [
    'an entry with no time to run',
    (box) => box.edit(({ hooks }) => (hooks.UserPromptSubmit[0].hooks[0].timeout = 0.01)),
    'broken',
    /"UserPromptSubmit"/,
    REGISTER,
  ],
  [
    'a feature without its event',
    userConfig({ features: ['triggers', 'setup'] }),
    'broken',
    /"Setup"/,
    REGISTER,
  ],
  [
    'a garbled record',
    (box) => writeFiles(box.config, { 'oma-triggers.registration.json': { version: 1 } }),
    'broken',
    /damaged/,
    REGISTER,
  ],
  [
    'triggers being off',
    userConfig({ features: ['skill-floor'] }),
    'silent',
    /"triggers" is off/,
    () => ({ kind: 'features', enable: 'triggers' }),
  ],
  [
    'a comment in the settings',
    (box) => writeFileSync(box.path, `\n// x\n${box.text()}`),
    'broken',
    /settings\.json:2: Comments/,
    inConfig('settings.json', 2),
  ],
  [
    'a broken user config',
    userConfig('\n{'),
    'broken',
    /config\.json:2/,
    inConfig('oma-triggers/config.json', 2),
  ],
  [
    "a broken table of the user's own",
    (box) => writeFiles(box.own(), { 'triggers.json': '\n{' }),
    'silent',
    /No suggestions until/,
    inConfig('oma-triggers/triggers.json', 2),
  ],
  [
    'features that are no list',
    userConfig({ features: 1 }),
    'broken',
    /config\.json:2: "features" must/,
    inConfig('oma-triggers/config.json', 2),
  ],
]) {
  test(`no sample passes with ${name}, and the action mends it`, async () => {
    const box = machine();
    await box.registerHere();
    damage(box);
    const diagnosis = await box.diagnose();
    assert.equal(diagnosis.state, state);
    assert.match(diagnosis.problems[0].message, cause);
    assert.deepEqual(diagnosis.problems[0].action, action(box));
    assert.doesNotMatch(diagnosis.text, /answers a sample/);
    if (action !== REGISTER) return;
    assert.match((await box.registerHere()).outcome, /repaired|updated/);
    assert.equal((await box.diagnose()).state, 'working');
  });
}

for (const [name, damage, state, cause, action] of [
  [
    'disableAllHooks',
    first({ disableAllHooks: true }),
    'broken',
    /disableAllHooks/,
    inConfig('settings.json', 2),
  ],
  [
    "a project's disableAllHooks",
    project(LOCAL, { disableAllHooks: true }),
    'broken',
    /disableAllHooks/,
    inProject(LOCAL, 2),
  ],
  [
    "OMA's hook in a project",
    project(SHARED, { hooks: { UserPromptSubmit: [OMA] } }),
    'conflict',
    /Remove it from/,
    inProject(SHARED, 9),
  ],
  [
    'the bypass in settings',
    project(SHARED, { env: { OMA_DISABLE_TRIGGERS: '1' } }),
    'silent',
    /silences/,
    inProject(SHARED, 3),
  ],
  [
    'a broken table',
    project(TABLE, '{\n"triggers": ['),
    'silent',
    /No suggestions until/,
    inProject(TABLE, 2),
  ],
  [
    'a skipped trigger',
    project(TABLE, '{"triggers": [\n{"keywords": ["a"], "command": "/a",\n"context_hint": ["b"]}]}'),
    'working',
    /triggers\.json:3: The hook skips the trigger "\/a"\. .*context_hint/,
    inProject(TABLE, 3),
  ],
  [
    "a project's settings that are ignored",
    project(SHARED, '{"disableAllHooks": true,\n}'),
    'working',
    /ignores the whole file/,
    inProject(SHARED, 1),
  ],
]) {
  test(`the diagnosis names ${name}, and the line to open`, async () => {
    const box = machine();
    await box.registerHere();
    damage(box);
    const diagnosis = await box.diagnose();
    assert.equal(diagnosis.state, state);
    assert.equal(diagnosis.problems.length, 1);
    assert.match(diagnosis.problems[0].message, cause);
    assert.deepEqual(diagnosis.problems[0].action, action(box));
  });
}

test('the stronger settings file decides whether hooks are off', async () => {
  const box = machine({ disableAllHooks: true });
  await box.registerHere();
  box.write({ [SHARED]: { disableAllHooks: false } });
  assert.equal((await box.diagnose()).state, 'working');
});

test("an administrator's settings stop every hook but their own", () => {
  const layer = {
    scope: 'managed',
    path: 'managed.json',
    document: parseSettings('{"allowManagedHooksOnly": true}'),
  };
  assert.match(
    [...switchChecks([layer], [{ kind: 'registration' }])][0].message,
    /allows only its own hooks/,
  );
  assert.deepEqual([...switchChecks([layer], [{ kind: 'plugin', layer }])], []);
});

test('doctor names the nested project that it checks, and prints the same diagnosis as JSON', async () => {
  const box = machine();
  await box.registerHere();
  box.write({
    '.git/HEAD': '',
    'web/.omao/triggers.json': '{',
    'web/src/a': '',
    [`api/${LOCAL}`]: { disableAllHooks: true },
  });
  const { status, stdout } = box.cli(['doctor'], { cwd: join(box.root, 'web/src') });
  assert.equal(status, 1);
  assert.ok(stdout.startsWith(`Project: ${join(box.root, 'web')}\n`));
  assert.equal((await box.diagnose()).state, 'working');
  const { state, checks } = await box.diagnose(join(box.root, 'api'));
  const printed = JSON.parse(box.cli(['doctor', '--json', '-C', 'api']).stdout);
  assert.equal(state, 'broken');
  assert.deepEqual([printed.state, printed.checks], [state, JSON.parse(JSON.stringify(checks))]);
});

test("an entry in a project's settings counts, and is never run", needsShell, async () => {
  const box = machine();
  const script = 'node_modules/oma-triggers/dist/hook.js';
  const entry = group(`: > ${join(box.root, 'ran')}; "$CLAUDE_PROJECT_DIR/${script}"`);
  box.write({ [SHARED]: { hooks: { UserPromptSubmit: [entry] } } });
  const missing = await box.diagnose();
  assert.deepEqual([missing.state, missing.problems[0].action], ['broken', inProject(SHARED, 8)(box)]);
  box.write({ [script]: '' });
  const { state, ways } = await box.diagnose();
  assert.deepEqual([state, ways], ['working', ['entry']]);
  assert.equal(existsSync(join(box.root, 'ran')), false);
});

test('a way that fails is only a warning while another works', needsShell, async () => {
  const box = machine();
  box.write({
    [SHARED]: {
      enabledPlugins: { 'oma-triggers@oma': true },
      hooks: { UserPromptSubmit: [group('oma-triggers hook')] },
    },
  });
  const alone = await box.diagnose();
  assert.equal(alone.state, 'broken');
  assert.equal(alone.problems[0].action.command, 'claude plugin install oma-triggers@oma --scope project');
  await box.registerHere();
  const { state, problems } = await box.diagnose();
  assert.equal(state, 'working');
  assert.deepEqual(
    problems.map(({ id, result }) => `${id} ${result}`),
    ['plugin warning', 'entry warning'],
  );
});

test("a project's entry does not excuse the broken copy that it leads to", needsShell, async () => {
  const box = machine();
  await box.registerHere();
  const command = 'sh "$HOME/.claude/oma-triggers/launch"';
  box.write({ [SHARED]: { hooks: { UserPromptSubmit: [group(command)] } } });
  const input = 'switch prod to ops-mode';
  assert.match(box.run('/bin/sh', ['-c', `/bin/${command}`], { input }).stdout, /Trigger match/);
  assert.deepEqual((await box.diagnose()).ways, ['registration', 'entry']);
  writeFileSync(box.own('launch'), '');
  assert.equal((await box.diagnose()).state, 'broken');
});

test("a script of the same name is OMA's only if its text says so", async () => {
  const box = machine({ hooks: { UserPromptSubmit: [group('bash ~/tools/hooks/user-prompt-submit.sh')] } });
  const script = join(box.home, 'tools/hooks/user-prompt-submit.sh');
  writeProgram(script, 'date');
  assert.equal((await box.registerHere()).oma, 'absent');
  writeProgram(script, 'cat .omao/triggers.json');
  assert.equal((await box.registerHere()).oma, 'conflict');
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

test(
  'an unknown permission mode is refused, unless Claude Code is newer than the one we know',
  needsShell,
  () => {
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
  },
);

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

test('a repair leaves no mistyped entry behind', needsShell, async () => {
  const box = machine();
  await box.registerHere();
  const hooks = box.hooks();
  writeFileSync(box.path, box.text().replace('/launch', '/lanch'));
  await box.registerHere();
  assert.deepEqual(box.hooks(), hooks);
});

test('a table whose name is a little off is pointed out', async () => {
  const box = machine();
  await box.registerHere();
  box.write({ '.omao/trigger.json': { triggers: [] } });
  assert.match((await box.diagnose()).text, /trigger\.json:1: .*Rename it/);
});

test('a Claude Code that is installed but not on PATH is asked too', needsShell, async () => {
  const box = machine();
  writeProgram(join(box.home, '.local/bin/claude'), 'echo 2.1.300');
  assert.equal((await box.registerHere()).claudeVersion, '2.1.300');
});

import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { programFiles } from '../../host/registration/copy';
import { digestOf } from '../../host/registration/record';
import { refreshRegistration } from '../../host/registration/refresh';
import { version } from '../../package.json';
import { writeFiles } from '../support/sandbox';
import FORMAT_1 from './format-1.json';
import { BUNDLES, machine, needsShell, PROMPT, writeProgram } from './support';

const EDITOR = { bundles: BUNDLES, fromEditor: true };
const launcherOf = (box) => readFileSync(box.own('launch'), 'utf8');

/** What `register --with guards --replace-oma` of 0.1.0 wrote. Today's hook stands in for the one in its copy. */
function registeredInFormat1() {
  const box = machine();
  const files = Object.fromEntries(
    Object.entries(FORMAT_1).map(([path, text]) => [
      path,
      text.replaceAll('<config>', box.config).replaceAll('<node>', process.execPath),
    ]),
  );
  const record = {
    ...JSON.parse(files['oma-triggers/registration.json']),
    written: digestOf([files['settings.json']]),
  };
  writeFiles(box.config, { ...files, 'oma-triggers/registration.json': record });
  for (const name of programFiles(BUNDLES)) cpSync(join(BUNDLES, name), box.copy(name));
  return { box, original: record.original };
}

test('a registration of format 1 works, upgrades, and is undone to the byte', needsShell, async () => {
  const { box, original } = registeredInFormat1();
  assert.equal(box.answers(), 1);
  const before = await box.diagnose();
  assert.equal(before.state, 'outdated');
  assert.match(before.text, /answers a sample prompt/);
  assert.equal((await box.registerHere(EDITOR)).outcome, 'updated');
  const after = await box.diagnose();
  assert.deepEqual([after.state, after.problems], ['working', []]);
  assert.ok(after.features.includes('guards'));
  assert.equal(box.answers(), 1);
  box.unregister();
  assert.equal(box.text(), original);
  assert.deepEqual(readdirSync(box.config), ['settings.json']);
});

test('a registration of format 1 is undone without an upgrade', needsShell, () => {
  const { box, original } = registeredInFormat1();
  assert.match(box.unregister().stdout, /OMA's own prompt hook is back/);
  assert.equal(box.text(), original);
  assert.equal(existsSync(box.own()), false);
});

test('a refresh never registers anew', async () => {
  const box = machine();
  box.enter();
  assert.equal(await refreshRegistration(EDITOR), false);
  assert.equal((await box.diagnose()).state, 'not-registered');
  assert.equal(existsSync(box.config), false);
  await box.registerHere();
  rmSync(box.own(), { recursive: true });
  assert.equal(await refreshRegistration({ ...EDITOR, language: 'ko' }), false);
});

test(
  'a refresh upgrades the copy without touching the settings, and keeps one older copy',
  needsShell,
  async () => {
    const box = machine();
    box.succeed(['register', '--with', 'memory'], box.release('0.0.1'));
    assert.match(box.succeed(['register'], box.release('0.0.2')).stdout, /^Updated the hook/);
    const settings = box.text();
    assert.equal((await box.diagnose()).state, 'outdated');
    assert.equal(await refreshRegistration(EDITOR), true);
    assert.equal((await box.diagnose()).state, 'working');
    assert.equal(box.text(), settings);
    assert.ok(launcherOf(box).includes(`copy-${version}-`));
    const versions = readdirSync(box.own()).flatMap((name) => /^copy-(.*)-/.exec(name)?.[1] ?? []);
    assert.deepEqual(versions.sort(), ['0.0.2', version]);
    assert.equal(await refreshRegistration(EDITOR), false);
  },
);

test('neither a refresh nor a registration downgrades', async () => {
  const box = machine();
  box.succeed(['register'], box.release('10.0.0'));
  await box.registerHere({ enable: ['guards'] });
  assert.equal(await refreshRegistration(EDITOR), false);
  assert.equal((await box.diagnose()).state, 'working');
  assert.equal(box.succeed(['--version'], box.own('cli.js')).stdout, '10.0.0\n');
  assert.match(launcherOf(box), /copy-10\.0\.0-/);
});

test("a refresh follows an editor's runtime that has moved", needsShell, async (t) => {
  const box = machine();
  const editor = { bundles: dirname(box.release()), fromEditor: true };
  const { execPath } = process;
  t.after(() => (process.execPath = execPath));
  process.execPath = box.linkNode('editor-1');
  await box.registerHere(editor);
  rmSync(process.execPath);
  assert.match((await box.diagnose(box.root, editor.bundles)).problems[0].message, /could not start/);
  process.execPath = box.linkNode('editor-2');
  await refreshRegistration(editor);
  assert.equal(box.answers(), 1);
});

test("the editor's runtime goes before a Node.js that is too old", needsShell, async () => {
  const box = machine();
  writeProgram(join(box.bin, 'node'), 'echo 12.22.9; echo "$0"');
  await box.registerHere({ bundles: dirname(box.release()), fromEditor: true });
  assert.match(box.fire(PROMPT).stdout, /^\{.*Trigger match/);
});

// Here the editor and the CLI share one runtime, which on Windows takes a shell to start.
test('the hook speaks Korean while the editor or the CLI does', needsShell, async () => {
  const box = machine();
  box.write({ '.omao/triggers.json': '{' });
  const isKorean = () => /[가-힣]/.test(JSON.parse(box.fire(PROMPT).stdout).systemMessage);
  box.cli(['register'], { env: { LANG: 'ko_KR.UTF-8' } });
  assert.equal(isKorean(), true);
  box.register();
  assert.equal(isKorean(), false);
  box.enter();
  await refreshRegistration({ ...EDITOR, language: 'ko' });
  box.register();
  assert.equal(isKorean(), true);
  await refreshRegistration({ ...EDITOR, language: 'en' });
  assert.equal(isKorean(), false);
});

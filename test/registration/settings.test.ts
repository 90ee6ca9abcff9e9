import assert from 'node:assert/strict';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { MAX_FILE_BYTES } from '../../core/limits';
import { asText } from '../support/project';
import { assertRoundTrip, group, machine, needsShell } from './support';

const MINE = { model: 'opus', hooks: { Stop: [group('say 끝')], UserPromptSubmit: [group('true')] } };
const modeOf = (path) => statSync(path).mode & 0o777;

for (const [name, text, style] of [
  ['empty', '', /^\{\n {2}"hooks"/],
  ['blank', ' \n', /^\{\n {2}"hooks"/],
  ['BOM', `\ufeff${asText(MINE)}`, /^\ufeff\{/],
  ['CRLF', asText(MINE).replaceAll('\n', '\r\n'), /^([^\n]*\r\n)+$/],
  ['tab-indented', JSON.stringify(MINE, null, '\t'), /^\{(\n\t+[^\s].*)+\n\}$/],
  ['one-line', JSON.stringify(MINE), /^.*$/],
  ['harmlessly malformed', asText({ hooks: { Stop: [{ command: 'x' }], Later: [] } }), /"Later": \[\],/],
]) {
  test(`settings keep their bytes and style: ${name}`, () => assert.match(assertRoundTrip(text), style));
}

test('without a settings file, unregistering leaves nothing behind', () => {
  const box = machine();
  box.register('--with', 'all');
  box.unregister();
  assert.deepEqual(readdirSync(box.config), []);
  assert.match(box.unregister().stdout, /not registered/);
});

test('a link and the mode survive, and the backup is private', needsShell, () => {
  const box = machine();
  const target = join(box.home, 'dotfiles.json');
  mkdirSync(box.config);
  writeFileSync(target, `\ufeff${asText(MINE)}`);
  chmodSync(target, 0o664);
  symlinkSync('../dotfiles.json', box.path);
  box.register();
  const backup = `${box.path}.oma-triggers.bak`;
  assert.equal(readFileSync(backup, 'utf8'), `\ufeff${asText(MINE)}`);
  assert.deepEqual(
    [target, backup, join(box.config, 'oma-triggers.registration.json')].map(modeOf),
    [0o664, 0o600, 0o600],
  );
  assert.match(readFileSync(target, 'utf8'), /oma-triggers/);
  box.unregister();
  assert.ok(lstatSync(box.path).isSymbolicLink());
  assert.equal(readFileSync(target, 'utf8'), `\ufeff${asText(MINE)}`);
  assert.deepEqual(readdirSync(box.config), ['settings.json']);
});

for (const [name, text, cause] of [
  ['a comment', '{\n  // mine\n  "model": "opus"\n}', /settings\.json:2: Comments are not allowed/],
  ['a trailing comma', '{\n\n  "model": "opus",\n}', /settings\.json:3: A comma/],
  ['broken syntax', '{\n  "a": 1\n  "b": 2\n}', /settings\.json:3: A comma is missing/],
  [
    'a flat PreToolUse entry',
    asText({ hooks: { PreToolUse: [{ command: 'x' }] } }),
    /settings\.json:5: A hook must be inside/,
  ],
  [
    'a wrongly typed setting',
    asText({ permissions: { allow: 'Bash' } }),
    /settings\.json:3: "allow" must be a list/,
  ],
  ['a list at the top', '[]', /settings\.json:1: This must be an object/],
  [
    'an object where our entry belongs',
    asText({ hooks: { SessionStart: group('x') } }),
    /settings\.json:3: "SessionStart" must be a list/,
  ],
  ['UTF-16', Buffer.from('\ufeff{}', 'utf16le'), /not UTF-8/],
]) {
  test(`settings with ${name} are left untouched, with the cause`, () => {
    const box = machine(text);
    const { status, stderr } = box.cli(['register']);
    assert.equal(status, 2);
    assert.match(stderr, cause);
    assert.deepEqual(readFileSync(box.path), Buffer.from(text));
    assert.deepEqual(readdirSync(box.config), ['settings.json']);
  });
}

test('a read-only file is left untouched', () => {
  const box = machine(MINE);
  chmodSync(box.path, 0o444);
  assert.match(box.cli(['register']).stderr, /settings\.json: The file is read-only/);
  assert.equal(box.text(), asText(MINE));
  assert.deepEqual(readdirSync(box.config), ['settings.json']);
});

test('a folder or a loop of links in place of the settings is named', needsShell, () => {
  const box = machine();
  mkdirSync(box.path, { recursive: true });
  assert.match(box.cli(['register']).stderr, /settings\.json: This is a folder/);
  rmSync(box.path, { recursive: true });
  symlinkSync('settings.json', box.path);
  assert.match(box.cli(['register']).stderr, /settings\.json: Its symbolic links form a loop/);
});

test("the user's later changes survive registering again and unregistering", () => {
  const box = machine({ hooks: { SessionStart: [] } });
  box.register();
  const changed = { ...JSON.parse(box.text()), theme: 'dark' };
  changed.hooks.UserPromptSubmit[0].hooks[0].timeout = 99;
  changed.hooks.UserPromptSubmit[0].hooks.push({ type: 'command', command: 'mine' });
  writeFileSync(box.path, asText(changed));
  box.register();
  assert.equal(box.text(), asText(changed));
  box.unregister();
  assert.equal(
    box.text(),
    asText({ hooks: { SessionStart: [], UserPromptSubmit: [group('mine')] }, theme: 'dark' }),
  );
});

test('entries are removed even after our folder was deleted by hand', () => {
  const box = machine(MINE);
  box.register();
  rmSync(box.own(), { recursive: true });
  box.unregister();
  assert.equal(box.text(), asText(MINE));
});

test('the copy unregisters after the program that made it is gone', () => {
  const box = machine(MINE);
  writeFileSync(join(box.home, 'package.json'), '{"type": "module"}');
  const cli = box.release('9.0.0');
  box.succeed(['register'], cli);
  rmSync(join(cli, '..'), { recursive: true });
  box.succeed(['doctor'], box.own('cli.js'));
  box.succeed(['register', '--with', 'guards'], box.own('cli.js'));
  box.succeed(['unregister'], box.own('cli.js'));
  assert.equal(box.text(), asText(MINE));
  assert.equal(existsSync(box.own()), false);
});

test('settings that our entries would take past the size limit are left untouched', () => {
  const text = asText({ note: 'x'.repeat(MAX_FILE_BYTES - 100) });
  const box = machine(text);
  assert.match(box.cli(['register']).stderr, /settings\.json: The file is over 8 MB/);
  assert.ok(box.text() === text);
});

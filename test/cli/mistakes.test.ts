import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CLI, sandbox } from '../support/sandbox';

function assertRefused({ status, stderr }, cause) {
  assert.match(stderr, cause);
  assert.doesNotMatch(stderr, /\n +at /);
  assert.equal(status, 2);
}

test('slips on the command line get one line with the cause', () => {
  const box = sandbox();
  assertRefused(
    box.cli(['match', '-'], { input: Buffer.from('배포 ops-mode', 'utf16le') }),
    /stdin.*not UTF-8/,
  );
  assertRefused(box.cli(['match', '- run ops-mode']), /Put -- before it/);
  assertRefused(box.cli(['register', '--with', 'guards', '--without', 'guards']), /Both .* name guards/);
  assert.ok(!existsSync(box.config));
});

test('so does a working folder that has been deleted', () => {
  const script = 'mkdir gone && cd gone && rmdir ../gone && exec "$0" "$1" check';
  assertRefused(sandbox().run('sh', ['-c', script, process.execPath, CLI]), /^oma-triggers: ENOENT/);
});

test('a merge conflict is named as one, in JSON and in YAML', () => {
  const conflict = (ours, theirs) => `<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> main\n`;
  const { stdout } = sandbox({
    '.omao/triggers.json': `{\n${conflict('"triggers": []', '"defaults": false')}}`,
    'a.oma.yaml': `plugin: a\n${conflict('version: 1', 'version: 2')}`,
  }).cli(['check', '--format', 'json']);
  const found = JSON.parse(stdout).diagnostics.filter(({ message }) => message.includes('merge conflict'));
  assert.deepEqual(
    found.map(({ line }) => line),
    [2, 2],
  );
});

test('replay knows a list of prompts by its extension in any case', () => {
  assert.match(
    sandbox({ 'P.JSON': ['run ops-mode', 'hello'] }).cli(['replay', 'P.JSON']).stdout,
    /replayed: 2\./,
  );
});

test('the registered copy speaks Korean, and says that it has no language server', () => {
  const box = sandbox();
  box.cli(['register']);
  const copy = (args, env = {}) =>
    box.run(process.execPath, [join(box.config, 'oma-triggers/cli.js'), ...args], { env });
  assert.match(copy(['match', 'ops-mode'], { LANG: 'ko_KR.UTF-8' }).stdout, /[가-힣]/);
  assertRefused(copy(['lsp']), /no language server/);
});

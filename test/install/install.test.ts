import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { needsRegistry, npmSettings, REPOSITORY, sandbox } from '../support/sandbox';

function run(box, command, options = {}) {
  const { status, stdout, stderr } = box.run('sh', ['-c', command], {
    timeout: 600_000,
    env: npmSettings,
    ...options,
  });
  assert.equal(status, 0, `${command}\n${stdout}${stderr}`);
  return stdout;
}

/** Installs the package in a project of its own, and uses it as a new user would. */
function assertWorksFrom(specifier) {
  const box = sandbox({ 'package.json': { private: true } });
  run(box, `npm install --no-audit --no-fund '${specifier}'`);
  const cli = 'node_modules/.bin/oma-triggers';
  assert.match(run(box, `${cli} init && ${cli} check`), /No findings/);
  assert.match(run(box, `${cli} match ops-mode`), /Suggests \/oma:agenticops/);
  assert.match(run(box, `LC_ALL= LANG=ko_KR.UTF-8 ${cli} check`), /[가-힣]/);
  run(box, `${cli} register && ${cli} doctor`);

  rmSync(join(box.root, 'node_modules'), { recursive: true });
  const { hooks } = JSON.parse(readFileSync(join(box.config, 'settings.json'), 'utf8'));
  const input = JSON.stringify({ hook_event_name: 'UserPromptSubmit', prompt: 'ops-mode' });
  assert.match(
    run(box, hooks.UserPromptSubmit[0].hooks[0].command, { input }),
    /Trigger match: \/oma:agenticops/,
  );
}

describe('outside the checkout', needsRegistry, () => {
  const clone = sandbox();

  test('npm start works in a fresh clone', () => {
    run(clone, `git clone -q '${REPOSITORY}' .`);
    assert.match(run(clone, 'npm start'), /No findings[^]*Suggests \/oma:agenticops/);
    assert.equal(run(clone, 'git status --porcelain'), '');
  });

  test('npm run package works in a fresh clone', () => {
    const box = sandbox();
    run(box, `git clone -q '${REPOSITORY}' . && npm run package`);
    assert.ok(readdirSync(box.root).some((name) => name.endsWith('.vsix')));
    assert.match(run(box, 'marketplace/plugin/bin/oma-triggers match ops-mode'), /Suggests/);
    assert.equal(run(box, 'git status --porcelain'), '');
  });

  test('the tarball of npm pack works', () => {
    run(clone, 'npm pack');
    assertWorksFrom(
      join(
        clone.root,
        readdirSync(clone.root).find((name) => name.endsWith('.tgz')),
      ),
    );
  });

  test('a git URL works', () => assertWorksFrom(`git+file://${clone.root}`));
});

import assert from 'node:assert/strict';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { nativeHookPath } from '../../../host/native-hook';
import { findProgram } from '../../../host/registration/programs';
import { BUNDLES, machine } from '../../registration/support';
import { REPOSITORY, sandbox, writeFiles } from '../../support/sandbox';

export const PLUGIN_ID = 'oma-triggers@oma';
export const needsBinary = {
  skip: !existsSync(join(BUNDLES, nativeHookPath())) && 'needs the native hook: npm run native -- here',
};

/** Claude Code takes no file: URL, so git is told to read this one from a folder. */
const REMOTE = 'https://git.example.com/oma-triggers.git';
const GIT = findProgram('git');
const OFFLINE = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_AUTOUPDATER: '1' };

function succeeded({ status, stdout, stderr }) {
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

export const claude = (box, ...args) =>
  succeeded(box.run(process.env.CLAUDE_PROGRAM, args, { env: OFFLINE }));

/** The marketplace as a release publishes it, in a git repository. `builds` holds the `dist/` to pack. */
export function publishMarketplace(builds = REPOSITORY) {
  const box = sandbox();
  const folder = join(box.folder, 'marketplace.git');
  const script = join(REPOSITORY, 'scripts/marketplace.ts');
  succeeded(
    box.run(process.execPath, [join(REPOSITORY, 'node_modules/.bin/tsx'), script, folder], { cwd: builds }),
  );
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  for (const args of [
    ['init', '-b', 'marketplace'],
    ['add', '.'],
    ['commit', '-m', 'Release'],
  ])
    succeeded(box.run('git', [...identity, ...args], { cwd: folder }));
  return { folder, url: pathToFileURL(folder).href };
}

/** A fresh home whose PATH has git, and no Node.js. */
export function machineWithPlugin(url, { scope = 'user', config = `설정 (it's)` } = {}) {
  const box = machine(undefined, config);
  symlinkSync(GIT, join(box.bin, 'git'));
  writeFiles(box.home, { '.gitconfig': `[url "${url}"]\n\tinsteadOf = ${REMOTE}\n` });
  claude(box, 'plugin', 'marketplace', 'add', `${REMOTE}#marketplace`);
  claude(box, 'plugin', 'install', PLUGIN_ID, '--scope', scope);
  return box;
}

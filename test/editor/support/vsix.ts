import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { REPOSITORY, sandbox } from '../../support/sandbox';

/** Packages the extension as a release does, into a temporary folder. */
export function packageExtension() {
  const vsix = join(sandbox().folder, 'extension.vsix');
  // The dependencies are here already, so `prepackage` need not install them.
  execSync(`npm run package --ignore-scripts -- --out "${vsix}"`, {
    cwd: REPOSITORY,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return vsix;
}

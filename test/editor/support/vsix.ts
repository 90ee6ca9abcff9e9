import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { REPOSITORY, sandbox } from '../../support/sandbox';

/** Packages the extension as a release does, into a temporary folder. */
export function packageExtension() {
  const vsix = join(sandbox().folder, 'extension.vsix');
  execSync(`npm run package -- --out "${vsix}"`, { cwd: REPOSITORY, stdio: ['ignore', 'ignore', 'inherit'] });
  return vsix;
}

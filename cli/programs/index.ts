import { t } from '@vscode/l10n';
import { createRequire } from 'node:module';
import { UserError } from '../../core/errors';
import { statOf } from '../../host/locations';
import type { CommandDefinition } from '../command';

/** Runs a bundle that lies beside the CLI's. */
function runBundle(name: string): void {
  createRequire(`${__dirname}/`)(`./${name}.js`);
}

export const programCommands: readonly CommandDefinition[] = [
  (program) =>
    program
      .command('hook')
      .description(t('run the hook on an event or a prompt from stdin'))
      .action(() => runBundle('hook')),
  (program) =>
    program
      .command('lsp')
      .description(t('run the language server on stdio'))
      .option('--stdio', t('accepted for editors that always pass it'))
      .option('--clientProcessId <pid>', t('exit when this process does'))
      .action(() => {
        if (!statOf(`${__dirname}/server.js`))
          throw new UserError(t('The registered copy has no language server. Run it from the npm package.'));
        if (!process.argv.includes('--stdio')) process.argv.push('--stdio');
        runBundle('server');
      }),
  (program) =>
    program
      .command('github-action', { hidden: true })
      .action(async () => (await import('../action/run')).runAction()),
];

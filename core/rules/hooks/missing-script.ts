import { t } from '@vscode/l10n';
import { isExample } from '../../catalogue/placement';
import { scriptsOf } from '../../claude-settings/shell-command';
import { quote } from '../../text/display';
import type { Rule } from '../rule';
import { commandsOf, isCheckedHere, scriptExists, splitScript, writtenPath } from './commands';

/** A fresh clone lacks these until it is built or installed. */
const BUILT = /(^|\/)(dist|build|out|target|node_modules|vendor|\.?venv)\//;

export const missingScript: Rule = {
  id: 'hooks-missing-script',
  severity: 'warning',
  documentation: `A command whose script does not exist.

The hook fails each time. With \`sh\` or \`python\` it fails with exit code 2, which blocks the prompt or tool call.
A script outside the project may be on a teammate's machine only, so it is looked for only from your own settings:
\`settings.local.json\` and those in your home folder. A script behind a test, such as \`[ -f x ] && x\`, may be absent.
One that a build makes, or that an example or template names, is only information.`,

  *check(project) {
    for (const command of commandsOf(project)) {
      const { text, places } = command;
      // That is a matter of quotes, and has its own rule.
      if (splitScript(command, project)) continue;
      for (const script of scriptsOf(text, places)) {
        if (!isCheckedHere(script, command) || scriptExists(script, command, project) !== false) continue;
        const written = writtenPath(script, command);
        yield {
          at: command.locate(script),
          severity: BUILT.test(written) || isExample(project, command.file.path) ? 'info' : undefined,
          message: t('There is no file {0}. Correct the path, or add the script.', quote(written)),
        };
      }
    }
  },
};

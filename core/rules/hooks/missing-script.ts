import { t } from '@vscode/l10n';
import { scriptsOf } from '../../claude-settings/shell-command';
import { quote } from '../../text/display';
import type { Rule } from '../rule';
import { commandsOf, isRelative, scriptExists, splitScript } from './commands';

export const missingScript: Rule = {
  id: 'hooks-missing-script',
  severity: 'warning',
  documentation: `A command whose script does not exist.

The hook fails each time. With \`sh\` or \`python\` it fails with exit code 2, which blocks the prompt or tool call.
A script outside the project may be on a teammate's machine only, so it is looked for only from your own settings:
\`settings.local.json\` and those in your home folder. A script behind a test, such as \`[ -f x ] && x\`, may be absent.`,

  *check(project) {
    for (const command of commandsOf(project)) {
      const { text, places, personal } = command;
      // That is a matter of quotes, and has its own rule.
      if (splitScript(command, project)) continue;
      for (const script of scriptsOf(text, places)) {
        const isShipped = isRelative(script) || script.base?.startsWith('CLAUDE_');
        if (!(isShipped || personal) || scriptExists(script, command, project) !== false) continue;
        yield {
          at: command.locate(script),
          message: t(
            'There is no file {0}. Correct the path, or add the script.',
            quote(text.slice(script.start, script.end).replaceAll('"', '')),
          ),
        };
      }
    }
  },
};

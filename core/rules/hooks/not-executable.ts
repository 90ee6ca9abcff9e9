import { t } from '@vscode/l10n';
import { scriptsOf } from '../../claude-settings/shell-command';
import { quote } from '../../text/display';
import type { Rule } from '../rule';
import { commandsOf, isCheckedHere, placeOfScript, writtenPath } from './commands';

export const notExecutable: Rule = {
  id: 'hooks-not-executable',
  severity: 'warning',
  documentation: `A script that a hook runs directly, but that has no run bit.

The hook fails each time with "Permission denied", and the action goes ahead, so a guard guards nothing. Run
\`chmod +x\` on the file and commit that, or put its interpreter before it. Windows has no such bit, so this is not
checked there.`,

  *check(project) {
    for (const command of commandsOf(project)) {
      for (const script of scriptsOf(command.text, command.places)) {
        const path =
          script.isProgram && isCheckedHere(script, command) && placeOfScript(script, command, project);
        // The command may see to the bit itself.
        if (!path || !project.machine?.lacksRunBit?.(path) || /\bchmod\b/.test(command.text)) continue;
        yield {
          at: command.locate(script),
          message: t(
            '{0} may not be run, so the hook fails. Run "chmod +x" on it, or put its interpreter before it.',
            quote(writtenPath(script, command)),
          ),
        };
      }
    }
  },
};

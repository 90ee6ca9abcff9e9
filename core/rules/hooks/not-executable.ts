import { t } from '@vscode/l10n';
import { scriptsOf } from '../../claude-settings/shell-command';
import { quote } from '../../text/display';
import type { Rule } from '../rule';
import { commandsOf, isCheckedHere, placeOfScript, writtenPath } from './commands';

export const notExecutable: Rule = {
  id: 'hooks-not-executable',
  severity: 'warning',
  documentation: `A script that a hook runs directly, but that has no run bit, or whose \`#!\` line ends in CRLF.

The hook fails each time, and the action goes ahead, so a guard guards nothing. Run \`chmod +x\` on the file and commit
that, or put its interpreter before it. \`*.sh text eol=lf\` in \`.gitattributes\` keeps its line ends. Neither is checked
on Windows.`,

  *check(project) {
    for (const command of commandsOf(project)) {
      for (const script of scriptsOf(command.text, command.places)) {
        const path =
          script.isProgram && isCheckedHere(script, command) && placeOfScript(script, command, project);
        if (!path) continue;
        const [at, name] = [command.locate(script), quote(writtenPath(script, command))];
        // The command may see to the bit itself.
        if (project.machine?.lacksRunBit?.(path) && !/\bchmod\b/.test(command.text))
          yield {
            at,
            message: t(
              '{0} may not be run, so the hook fails. Run "chmod +x" on it, or put its interpreter before it.',
              name,
            ),
          };
        if (project.machine?.hasCrlfShebang?.(path))
          yield {
            at,
            message: t(
              '{0} has Windows line ends, so its interpreter is not found and the hook fails. Save it with LF.',
              name,
            ),
          };
      }
    }
  },
};

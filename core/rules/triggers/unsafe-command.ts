import { t } from '@vscode/l10n';
import { setValue } from '../../edit/edit';
import { MAX_COMMAND_LENGTH } from '../../limits';
import { locateCommand } from '../../tables/locate';
import { quote } from '../../text/display';
import { commandHazard, commandName, type CommandHazard } from '../../triggers/command';
import type { Rule } from '../rule';
import { dialectOf, editTrigger } from './fixes';
import { safetyScopes } from './scope';

function describe(hazard: CommandHazard, command: string): string {
  switch (hazard) {
    case 'too-long':
      return t('The command is over {0} characters, so the hook skips it. Shorten it.', MAX_COMMAND_LENGTH);
    case 'invisible':
      return t(
        '{0} has a line break or a hidden character, so the hook skips it. Remove that.',
        quote(command),
      );
    case 'shell-syntax':
      return t(
        '{0} has shell syntax, so the hook skips it. Name a slash command or a skill.',
        quote(command),
      );
  }
}

export const unsafeCommand: Rule = {
  id: 'unsafe-command',
  severity: 'error',
  documentation: `A command with line breaks, hidden characters or shell syntax, or of over 200 characters.

The command is shown to the user and the model, so it could carry instructions that a reviewer does not see. Shell
syntax is any of \`\` ; & | < > $ \\ \` \`\`. The hook skips such a trigger.`,

  *check(project) {
    for (const { trigger } of safetyScopes(project).flatMap(({ rows }) => rows)) {
      const hazard = commandHazard(trigger.command);
      if (!hazard) continue;
      const name = [...commandName(trigger.command.slice(0, MAX_COMMAND_LENGTH + 1))]
        .filter((character) => commandHazard(character) !== 'invisible')
        .join('');
      const isMendable =
        name.startsWith('/') && !commandHazard(name) && dialectOf(project, trigger) !== 'skill';
      yield {
        at: locateCommand(project, trigger)!,
        message: describe(hazard, trigger.command),
        fixes: () => [
          editTrigger(project, trigger, t('Change to {0}', quote(name)), (document) =>
            isMendable ? setValue(document, trigger.commandPath, name) : undefined,
          ),
        ],
      };
    }
  },
};

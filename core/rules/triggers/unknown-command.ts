import { t } from '@vscode/l10n';
import { definesNamespace, likelyMeant, mayExistElsewhere } from '../../catalogue/absence';
import { findRunnable } from '../../catalogue/catalogue';
import { setValue } from '../../edit/edit';
import type { Project } from '../../project/project';
import { locateCommand } from '../../tables/locate';
import { printable, quote } from '../../text/display';
import { commandName } from '../../triggers/command';
import type { Row } from '../../triggers/table';
import { isValid } from '../../triggers/trigger';
import type { Report, Rule } from '../rule';
import { editTrigger } from './fixes';
import { scopes } from './scope';

export function describeUnknown(name: string, meant: string | undefined): string {
  return meant === undefined
    ? t('There is no command or skill {0}. Add it, or name one that exists.', printable(name))
    : t('There is no command or skill {0}. Did you mean {1}?', printable(name), printable(meant));
}

function reportOn(project: Project, { trigger, layer }: Row): Report | undefined {
  const name = commandName(trigger.command);
  if (!isValid(trigger) || !name.startsWith('/') || findRunnable(project, name)) return undefined;
  if (layer === 'personal' && !project.machine?.claude) return undefined;
  const isUnseen = mayExistElsewhere(project, name);
  if (isUnseen && name.includes(':')) return undefined;
  const meant = likelyMeant(project, name);
  const isSlip = meant !== undefined && meant.origin !== 'built-in';
  if (!isSlip && !name.includes(':') && (isUnseen || !definesNamespace(project, name))) return undefined;
  return {
    at: locateCommand(project, trigger)!,
    severity: isUnseen ? 'info' : undefined,
    message: describeUnknown(name, meant?.command),
    fixes: () => {
      if (!meant) return [];
      const command = trigger.command.replace(name, () => meant.command);
      return [
        editTrigger(project, trigger, t('Change to {0}', quote(meant.command)), (document) =>
          setValue(document, trigger.commandPath, command),
        ),
      ];
    },
  };
}

export const unknownCommand: Rule = {
  id: 'unknown-command',
  severity: 'warning',
  documentation: `A command that is not the project's, yours, an enabled plugin's or Claude Code's own.

\`.claude/commands/oma/autopilot.md\` is \`/oma:autopilot\`. A prefix that this machine does not know is not reported,
as the plugin may be installed elsewhere. A name without a prefix is reported where the project has such commands, or
where it is close to one that exists.`,

  check: (project) =>
    scopes(project).flatMap(({ rows }) => rows.flatMap((row) => reportOn(project, row) ?? [])),
};

import { t } from '@vscode/l10n';
import { groupBy } from '../../collections';
import { setValue } from '../../edit/edit';
import { findCommand, knownCommands } from '../../project/commands';
import { locateCommand } from '../../tables/locate';
import { printable, quote } from '../../text/display';
import { didYouMean } from '../../text/suggest';
import { commandName } from '../../triggers/command';
import { isValid } from '../../triggers/trigger';
import type { Rule } from '../rule';
import { editTrigger } from './fixes';
import { scopes } from './scope';

/** Those of Claude Code's own commands that a trigger might suggest. */
const BUILT_IN =
  /^\/(agents|batch|clear|code-review|compact|context|cost|debug|doctor|export|help|hooks|init|loop|mcp|memory|model|permissions|plan|pr-comments|release-notes|resume|review|rewind|security-review|simplify|status|usage)$/;

/** `/oma:` for `/oma:autopilot`, and `/` for `/deploy`. */
function namespaceOf(name: string): string {
  return name.slice(0, name.indexOf(':') + 1) || '/';
}

export const unknownCommand: Rule = {
  id: 'unknown-command',
  severity: 'warning',
  documentation: `A command that is neither a command nor a skill of the project.

It is reported only where the project defines others of that namespace, as a plugin installed elsewhere cannot be
seen. \`.claude/commands/oma/autopilot.md\` is \`/oma:autopilot\`. Personal triggers are exempt: they may name the
user's own commands.`,

  *check(project) {
    const namespaces = groupBy(knownCommands(project).keys(), namespaceOf);
    if (namespaces.size === 0) return;
    for (const { trigger, layer } of scopes(project).flatMap(({ rows }) => rows)) {
      const name = commandName(trigger.command);
      if (!isValid(trigger) || layer === 'personal' || !name.startsWith('/') || BUILT_IN.test(name)) continue;
      const namespace = namespaceOf(name);
      const siblings = namespaces.get(namespace);
      if (!siblings || findCommand(project, name)) continue;

      const closest = didYouMean(
        name.slice(namespace.length),
        siblings.map((one) => one.slice(namespace.length)),
      );
      const meant = closest && namespace + closest;
      yield {
        at: locateCommand(project, trigger)!,
        message: meant
          ? t('The project has no command or skill {0}. Did you mean {1}?', printable(name), printable(meant))
          : t('The project has no command or skill {0}. Add it, or name one that exists.', printable(name)),
        fixes: () => {
          if (!meant) return [];
          const command = trigger.command.replace(name, () => meant);
          return [
            editTrigger(project, trigger, t('Change to {0}', quote(meant)), (document) =>
              setValue(document, trigger.commandPath, command),
            ),
          ];
        },
      };
    }
  },
};

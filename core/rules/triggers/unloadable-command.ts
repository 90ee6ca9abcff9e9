import { t } from '@vscode/l10n';
import { namespaceOf } from '../../catalogue/absence';
import { findRunnable, machineSettings } from '../../catalogue/catalogue';
import { pluginNameIn } from '../../catalogue/installed';
import { withSlash, type Runnable } from '../../catalogue/runnable';
import { groupBy, memoize } from '../../collections';
import type { ClaudeSetup, Project } from '../../project/project';
import { locateCommand } from '../../tables/locate';
import { compiledTable } from '../../tables/tables';
import { printable } from '../../text/display';
import { commandName } from '../../triggers/command';
import { isValid } from '../../triggers/trigger';
import type { Rule } from '../rule';

interface Reason {
  readonly message: string;
  /** It holds on every machine, and not on this one alone. */
  readonly shared: boolean;
}

function obstacleOf(
  { machine }: Project,
  { obstacle, command, name, file, origin }: Runnable,
): Reason | undefined {
  const [shown, path] = [printable(command), printable(file?.path ?? '')];
  switch (obstacle) {
    case undefined:
      return undefined;
    case 'misplaced':
      return {
        message: t(
          'Claude Code does not look for {0} at {1}. Move it directly under {2}.',
          shown,
          path,
          `.claude/${file?.kind}s/`,
        ),
        shared: true,
      };
    case 'unlisted':
      return {
        message: t(
          '{0} never loads, as its plugin does not list {1}. Add its folder under "skills".',
          shown,
          path,
        ),
        shared: true,
      };
    case 'hidden':
      return {
        message: t(
          'Nobody can run {0}: "disable-model-invocation" hides it from the model, and "user-invocable" from the user.',
          shown,
        ),
        shared: origin === 'project',
      };
    case 'turned-off':
      return {
        message: t('{0} is turned off under "skillOverrides" in the settings.', shown),
        shared: machineSettings(machine!.claude!).skillOverrides.get(name)!.shared,
      };
  }
}

const byPrefix = memoize((setup: ClaudeSetup) =>
  groupBy(machineSettings(setup).enabledPlugins, ([id]) => `/${pluginNameIn(id)}:`),
);

function disabledPlugin({ machine }: Project, name: string): Reason | undefined {
  const groups = machine?.claude && byPrefix(machine.claude);
  const settings = groups?.get(namespaceOf(withSlash(name)))?.map(([, setting]) => setting) ?? [];
  if (settings.length === 0 || settings.some(({ value }) => value)) return undefined;
  return {
    message: t('The plugin of {0} is turned off under "enabledPlugins" in the settings.', printable(name)),
    shared: settings.some(({ shared }) => shared),
  };
}

export const unloadableCommand: Rule = {
  id: 'unloadable-command',
  severity: 'warning',
  documentation: `A trigger for a skill or command that exists, but that Claude Code never loads.

It lies in a group folder, an archive or another agent's folder; its plugin does not list it; or its front matter or
the settings turn it off. What is turned off on this machine alone is only information.`,

  *check(project) {
    for (const { trigger } of compiledTable(project).rows) {
      const name = commandName(trigger.command);
      const target = findRunnable(project, name);
      const reason = target ? obstacleOf(project, target) : disabledPlugin(project, name);
      const at = reason && isValid(trigger) && locateCommand(project, trigger);
      if (at) yield { at, message: reason.message, severity: reason.shared ? undefined : 'info' };
    }
  },
};

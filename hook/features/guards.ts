/** Keeps read-only agents from writing, asks before some commands, and lets the user's own choice of others through. */
import { t } from '@vscode/l10n';
import { listOption, type ConfigFile } from '../../core/config/lifecycle-options';
import { isAllowed } from '../../core/guards/allow';
import { findConfirmation } from '../../core/guards/confirm';
import { isAgentNamed } from '../../core/session/agent-name';
import { withoutTags } from '../../core/session/project-text';
import { quote } from '../../core/text/display';
import type { ShellCall } from '../event';
import type { Effect, EventFor, HookContext } from '../feature';
import { allConfigFiles, projectConfigFiles, userConfigFile } from '../project';

function guardWrite(agent: string | undefined, context: HookContext): Effect | undefined {
  if (!agent) return undefined;
  const isListedIn = (configs: readonly ConfigFile[]): boolean =>
    listOption(configs, 'readOnlyAgents').some((pattern) => isAgentNamed(pattern, agent));
  // The user config is read first. Otherwise a broken project config would turn the user's refusal into a question.
  const isReadOnly = isListedIn([userConfigFile(context)]) || isListedIn(projectConfigFiles(context));
  if (!isReadOnly) return undefined;
  return {
    refusal: `The agent ${withoutTags(quote(agent))} is read-only ("readOnlyAgents"). Do not change files in any other way: report the change that you recommend.`,
  };
}

function guardCommand({ command, shell }: ShellCall, context: HookContext): Effect | undefined {
  const patterns = listOption(allConfigFiles(context), 'confirmBefore');
  if (patterns.length === 0) return undefined;
  const { pattern, certain } = command ? findConfirmation(command, patterns, shell) : { certain: false };
  if (pattern)
    return { question: t('This command may run {0}, which "confirmBefore" lists.', quote(pattern)) };
  if (certain) return undefined;
  return { question: t('There is no telling whether this command runs one that "confirmBefore" lists.') };
}

export function handle(
  { type, call, agentName }: EventFor<'guards'>,
  context: HookContext,
): Effect | undefined {
  if (call.kind !== 'shell') return guardWrite(agentName, context);
  if (type === 'PreToolUse') return guardCommand(call, context);

  const allowed = listOption([userConfigFile(context)], 'allowCommands');
  if (!call.command || allowed.length === 0 || call.leavesSandbox) return undefined;
  return { allow: isAllowed(call.command, allowed, call.shell) && !guardCommand(call, context) };
}

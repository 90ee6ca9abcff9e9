/** Keeps read-only agents from writing, asks before some commands, and lets the user's own choice of others through. */
import { t } from '@vscode/l10n';
import { listOption } from '../../core/config/lifecycle-options';
import { isAgentNamed } from '../../core/session/agent-name';
import { fieldsOf, textOf } from '../../core/session/fields';
import { quote } from '../../core/text/display';
import { bothConfigFiles, projectConfigFile, userConfigFile } from '../configs';
import type { Effect, HookContext, HookEvent } from '../feature';
import type * as Shell from '../parts/shell';

function guardWrite(event: HookEvent, context: HookContext): Effect | undefined {
  const agent = textOf(event.agent_type);
  if (!agent) return undefined;
  // One at a time: a project must not soften the user's refusal to a question by breaking its own config.
  const isReadOnly = [userConfigFile, projectConfigFile].some((read) =>
    listOption([read(context)], 'readOnlyAgents').some((pattern) => isAgentNamed(pattern, agent)),
  );
  if (!isReadOnly) return undefined;
  return {
    refusal: `The agent ${quote(agent)} is read-only ("readOnlyAgents"). Do not change files in any other way: report the change that you recommend.`,
  };
}

function guardCommand(command: string | undefined, context: HookContext): Effect | undefined {
  const patterns = listOption(bothConfigFiles(context), 'confirmBefore');
  if (patterns.length === 0) return undefined;
  const shell = context.io.load<typeof Shell>('shell');
  const { pattern, certain } = command ? shell.findConfirmation(command, patterns) : { certain: false };
  if (pattern)
    return { question: t('This command may run {0}, which "confirmBefore" lists.', quote(pattern)) };
  if (certain) return undefined;
  return { question: t('There is no telling whether this command runs one that "confirmBefore" lists.') };
}

export function handle(event: HookEvent, context: HookContext): Effect | undefined {
  if (event.tool_name !== 'Bash') return guardWrite(event, context);
  const input = fieldsOf(event.tool_input);
  const command = textOf(input.command);
  if (event.hook_event_name === 'PreToolUse') return guardCommand(command, context);

  const allowed = listOption([userConfigFile(context)], 'allowCommands');
  if (!command || allowed.length === 0 || input.dangerouslyDisableSandbox) return undefined;
  const isListed = context.io.load<typeof Shell>('shell').isAllowed(command, allowed);
  return { allow: isListed && !guardCommand(command, context) };
}

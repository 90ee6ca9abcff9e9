/** Suggests a command for a prompt. */
import { platform } from '#platform';
import { t } from '@vscode/l10n';
import { whoMayRun, type Caller } from '../../core/catalogue/look-up';
import { readProjectConfig } from '../../core/config/project-config';
import { parseJson } from '../../core/document/json';
import { readJson } from '../../core/document/json-value';
import { FileError } from '../../core/errors';
import { describeFault, describeTooLong } from '../../core/matcher/describe-bypass';
import { matchWinner } from '../../core/matcher/match';
import { PERSONAL_TABLE, PROJECT_TABLE } from '../../core/project/file-kind';
import { projectText } from '../../core/session/project-text';
import { BUILT_IN_TRIGGERS } from '../../core/triggers/built-in';
import { commandName, isSensitive } from '../../core/triggers/command';
import { faultOf } from '../../core/triggers/fault';
import { shortlistFor } from '../../core/triggers/shortlist';
import { resolveTable, type Row, type Table, type TableFault } from '../../core/triggers/table';
import { readTable, type Shortlist, type TriggerList } from '../../core/triggers/trigger-list';
import { claudeSetup } from '../../host/machine';
import { logPrompt } from '../debug-log';
import type { Effect, EventFor, HookContext } from '../feature';
import { notice } from '../notice';
import { projectConfigFiles, readFile } from '../project';

const MAX_DESCRIPTION_LENGTH = 300;
/** As far as a command reads as a name, such as `/team:review`. A sentence does not fit in one. */
const COMMAND_NAME = /^\/?(?:[\w가-힣-]|[:./](?=[\w가-힣])){0,80}(?=\s|$|[.,])/;

function readLayer(
  context: HookContext,
  file: string,
  shortlist: Shortlist,
): { list?: TriggerList; fault?: TableFault } {
  let text: string | undefined;
  try {
    text = readFile(context, file);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { fault: { file, line: 1, message: error.reason } };
  }
  if (text === undefined) return {};
  const list = readTable(readJson(text).value, file, shortlist);
  return list.problem ? { fault: faultOf(file, parseJson(text), list) } : { list };
}

/** As much of the live table as bears on this prompt. */
function readLiveTable(context: HookContext, prompt: string): Table {
  const project = readLayer(context, PROJECT_TABLE, shortlistFor(prompt, BUILT_IN_TRIGGERS));
  const belowPersonal = [...BUILT_IN_TRIGGERS, ...(project.list?.triggers ?? [])];
  const personal = readLayer(context, PERSONAL_TABLE, shortlistFor(prompt, belowPersonal));
  const fault = personal.fault ?? project.fault;
  return resolveTable({
    personal: personal.list,
    project: project.list,
    defaults: context.userConfig.defaults,
    fault,
  });
}

/** A config that cannot be read may have named this command. */
function needsConfirmation(context: HookContext, command: string): boolean {
  try {
    const configs = projectConfigFiles(context).map(({ value }) => readProjectConfig(value));
    return configs.some(({ sensitiveCommands }) => isSensitive(command, sensitiveCommands));
  } catch {
    return true;
  }
}

const HOW_TO_RUN: Record<Caller, string> = {
  model:
    'This is only a suggestion. Ignore it if that command is not available or does not fit what the user asked for.',
  user: 'Only the user can run it, so do not call it. If it fits what the user asked for, tell them to type it.',
  nobody: 'It is turned off, so do not call it.',
};

/** The first line is always the same, as other programs read it. */
function messageForUser(command: string, caller: Caller): string {
  const match = `Trigger match: ${command}`;
  if (caller === 'model') return match;
  const advice =
    caller === 'user'
      ? t('Only you can run this. Type {0}', command)
      : t('This command is turned off, so nobody can run it.');
  return `${match}\n${advice}`;
}

function adviceForModel({ trigger, layer }: Row, sensitive: boolean, caller: Caller): string {
  const source =
    layer === 'default' ? 'A built-in keyword trigger' : "A keyword trigger in this project's table";
  const command = trigger.command.trim().normalize();
  const name = COMMAND_NAME.exec(command)?.[0];
  const rest = command.slice(name?.length).trim();
  return [
    `${source} matched the user's prompt.${name ? ` Suggested command or skill: ${name}` : ''}`,
    rest &&
      projectText(name ? 'Its arguments' : 'The suggested command or skill', rest, MAX_DESCRIPTION_LENGTH),
    trigger.description && projectText('Its description', trigger.description, MAX_DESCRIPTION_LENGTH),
    HOW_TO_RUN[caller],
    sensitive && caller === 'model' && 'The command is sensitive: confirm with the user before you run it.',
  ]
    .filter(Boolean)
    .join('\n');
}

export async function handle(
  { prompt }: EventFor<'triggers'>,
  context: HookContext,
): Promise<Effect | undefined> {
  if (prompt === undefined) return undefined;
  const table = readLiveTable(context, prompt);
  const { bypass, winner } = matchWinner(table, prompt);
  if (platform.env('OMA_TRIGGER_DEBUG') === '1') logPrompt(table, prompt);
  if (bypass === 'unreadable-table') return { message: notice(describeFault(table.fault!)) };
  if (bypass === 'too-long') return { message: notice(describeTooLong()) };
  if (!winner) return undefined;
  const { command } = winner.row.trigger;
  const caller = await whoMayRun(claudeSetup(context.roots[0]), commandName(command));
  return {
    message: messageForUser(command, caller),
    context: adviceForModel(winner.row, needsConfirmation(context, command), caller),
  };
}

/** What to say about a prompt that has a keyword. */
import { callerNotice, type Caller } from '../core/catalogue/caller';
import { whoMayRun } from '../core/catalogue/look-up';
import { describeSkipped } from '../core/matcher/describe-bypass';
import { decide } from '../core/matcher/match';
import type { Search } from '../core/matcher/search';
import { projectText } from '../core/session/project-text';
import { commandName } from '../core/triggers/command';
import type { Layer, Row, Table } from '../core/triggers/table';
import { claudeSetup } from '../host/machine';
import type { Effect, HookContext } from './feature';
import type { LiveTable } from './live-table';
import { notice } from './notice';

const MAX_DESCRIPTION_LENGTH = 300;
/** The name that starts a command, such as `/team:review`. It is too restricted to carry instructions for the model. */
const COMMAND_NAME = /^\/?(?:[\w가-힣-]|[:./](?=[\w가-힣])){0,80}(?=\s|$|[.,])/;

const HOW_TO_RUN: Record<Caller, string> = {
  model:
    'This is only a suggestion. Ignore it if that command is not available or does not fit what the user asked for.',
  user: 'Only the user can run it, so do not call it. If it fits what the user asked for, tell them to type it.',
  nobody: 'It is turned off, so do not call it.',
};

/** The first line is always the same, as other programs read it. */
function messageForUser(command: string, caller: Caller): string {
  const match = `Trigger match: ${command}`;
  const advice = callerNotice(caller, command);
  return advice === undefined ? match : `${match}\n${advice}`;
}

const SOURCES: Record<Layer, string> = {
  personal: "A keyword trigger in this project's table",
  project: "A keyword trigger in this project's table",
  user: "A keyword trigger in the user's own table",
  default: 'A built-in keyword trigger',
};

function adviceForModel({ trigger }: Row, opening: string, sensitive: boolean, caller: Caller): string {
  const command = trigger.command.trim().normalize();
  const name = COMMAND_NAME.exec(command)?.[0];
  const rest = command.slice(name?.length).trim();
  return [
    name ? `${opening} Suggested command or skill: ${name}` : opening,
    rest &&
      projectText(name ? 'Its arguments' : 'The suggested command or skill', rest, MAX_DESCRIPTION_LENGTH),
    trigger.description && projectText('Its description', trigger.description, MAX_DESCRIPTION_LENGTH),
    HOW_TO_RUN[caller],
    sensitive && caller === 'model' && 'The command is sensitive: confirm with the user before you run it.',
  ]
    .filter(Boolean)
    .join('\n');
}

async function suggest(table: Table, rows: readonly Row[], context: HookContext): Promise<Effect> {
  const setup = claudeSetup(context.roots[0]);
  const callers = await Promise.all(
    rows.map(({ trigger }) => whoMayRun(setup, commandName(trigger.command))),
  );
  const advice = rows.map((row, index) => {
    const opening =
      index === 0 ? `${SOURCES[row.layer]} matched the user's prompt.` : 'Another topic matched too.';
    return adviceForModel(row, opening, table.isSensitive(row.trigger.command), callers[index]!);
  });
  return { message: messageForUser(rows[0]!.trigger.command, callers[0]!), context: advice.join('\n\n') };
}

export async function suggestionFor(
  { table, faultOfTrigger }: LiveTable,
  found: Search,
  context: HookContext,
): Promise<Effect | undefined> {
  const { winner, otherTopics, skipped } = decide(table, found);
  const rows = winner ? [winner, ...otherTopics].map(({ row }) => row) : [];
  const effect = winner && (await suggest(table, rows, context));
  if (!skipped[0]) return effect;
  const warning = notice(describeSkipped(faultOfTrigger(skipped[0].trigger)));
  return { ...effect, message: effect ? `${effect.message}\n${warning}` : warning };
}

/** Claude Code's transcript as turns: each prompt, what we suggested for it, and what was run. */
import { fieldsOf, textOf, type Fields } from '../session/fields';

export interface Turn {
  /** A forked session repeats earlier turns under the same id. */
  readonly id?: string;
  /** As the hook was sent it. Absent if its row is damaged. */
  readonly prompt?: string;
  readonly time: string;
  /** The command that the prompt is, if the user typed one. */
  readonly typed?: string;
  readonly suggested: string[];
  /** The skills that the model ran, by the names that it used. */
  readonly called: string[];
  /** The command that the user typed as the next prompt. */
  typedNext?: string;
}

/** What the hook shows the user, and what it tells only the model. */
const SHOWN = 'Trigger match: ';
const OTHER_TOPIC = 'Another topic matched too. Suggested command or skill: ';

/** Only a row's own fields can match: inside a string, the quotes would have backslashes. */
const ROW_TYPE = /"type": ?"(user|hook_system_message|hook_additional_context|api-request-blob|progress)"/;
const NO_PROMPT = /"type": ?"tool_result"|"isMeta": ?true/;
const SKILL_RESULT = /"commandName"/;

/** Nearly all of a transcript is replies and tool results, which need not be parsed. */
export function mayMatter(line: string): boolean {
  switch (ROW_TYPE.exec(line)?.[1]) {
    case 'user':
      return !NO_PROMPT.test(line) || SKILL_RESULT.test(line);
    case 'hook_system_message':
      return line.includes(SHOWN);
    case 'hook_additional_context':
      return line.includes(OTHER_TOPIC);
    default:
      return false;
  }
}

/** Claude Code writes these as the user's rows too. */
const NOT_TYPED = /^(?:<(?:local-command-|bash-|task-notification)|\[Request interrupted by user)/;
const COMMAND = /^(?:<command-message>[^<]*<\/command-message>\s*)?<command-name>\/?([^<]+)<\/command-name>/;
const ARGUMENTS = /<command-args>([^]*)<\/command-args>/;

function promptIn({ message, origin, isCompactSummary }: Fields): string | undefined {
  if (isCompactSummary === true || (fieldsOf(origin).kind ?? 'human') !== 'human') return undefined;
  const { content } = fieldsOf(message);
  const texts = Array.isArray(content) ? content.flatMap((block) => textOf(fieldsOf(block).text) ?? []) : [];
  const text = textOf(content) ?? texts.join('\n');
  return NOT_TYPED.test(text) ? undefined : text;
}

function suggestionsIn({ type, content, hookEvent }: Fields): string[] {
  if (hookEvent !== 'UserPromptSubmit') return [];
  const text = Array.isArray(content) ? content.join('\n') : (textOf(content) ?? '');
  const lead = type === 'hook_system_message' ? SHOWN : OTHER_TOPIC;
  return text
    .split('\n')
    .filter((line) => line.startsWith(lead))
    .map((line) => line.slice(lead.length).trim());
}

/** Takes the rows of one transcript that may matter, in order. A turn is complete once the next has begun. */
export class TurnReader {
  private turn?: Turn;
  private promptId?: unknown;

  constructor(private readonly onTurn: (turn: Turn) => void) {}

  add(row: Fields): void {
    if (row.isSidechain === true) return;
    if (row.type === 'attachment') this.turn?.suggested.push(...suggestionsIn(fieldsOf(row.attachment)));
    if (row.type !== 'user') return;
    if (row.toolUseResult !== undefined) return this.addResult(row);
    const text = promptIn(row);
    if (text === undefined) return;
    const name = COMMAND.exec(text)?.[1];
    const typed = name === undefined ? undefined : `/${name}`;
    if (this.turn) this.turn.typedNext = typed;
    this.end();
    this.promptId = row.promptId;
    const time = textOf(row.timestamp) ?? '';
    this.turn = {
      id: typeof row.uuid === 'string' ? row.uuid + time : undefined,
      prompt: typed === undefined ? text : `${typed} ${ARGUMENTS.exec(text)?.[1] ?? ''}`.trim(),
      time,
      typed,
      suggested: [],
      called: [],
    };
  }

  /** The row may have been a prompt, so what follows cannot be put down to the one before. */
  addDamaged(): void {
    this.end();
    this.promptId = undefined;
    this.turn = { time: '', suggested: [], called: [] };
  }

  private addResult({ toolUseResult, promptId }: Fields): void {
    const { success, commandName } = fieldsOf(toolUseResult);
    const isSamePrompt = promptId === undefined || this.promptId === undefined || promptId === this.promptId;
    if (success === true && typeof commandName === 'string' && isSamePrompt)
      this.turn?.called.push(commandName);
  }

  end(): void {
    if (this.turn) this.onTurn(this.turn);
    this.turn = undefined;
  }
}

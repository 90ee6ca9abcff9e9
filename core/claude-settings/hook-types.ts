/** The shape below an event: a list of groups, each `{matcher?, hooks: [{type, …}]}`. */
import { t } from '@vscode/l10n';
import type { ValueType } from './value-type';

export interface Field {
  readonly type: ValueType;
  readonly required?: boolean;
  describe(): string;
}

export type Fields = ReadonlyMap<string, Field>;

interface HookType {
  describe(): string;
  /** Besides `type`. */
  readonly fields: Fields;
}

const optional = (type: ValueType, describe: () => string): Field => ({ type, describe });
const required = (type: ValueType, describe: () => string): Field => ({ type, describe, required: true });

export const GROUP_FIELDS: Fields = new Map(
  Object.entries({
    matcher: optional('string', () =>
      t('When these hooks run: a name, names joined by |, or a regular expression. Leave it out for always.'),
    ),
    hooks: required('list', () => t('The hooks to run, all at the same time.')),
  }),
);

const COMMON = {
  if: optional('string', () =>
    t('A permission rule, such as Bash(git *), that the tool call must match. Only for tool events.'),
  ),
  timeout: optional('positive', () => t('Seconds after which the hook is cancelled.')),
  statusMessage: optional('string', () => t('Text to show while the hook runs.')),
  once: optional('boolean', () => t('Run the hook only once.')),
};
const describeOnFailure = (): string =>
  t('Whether a failure of the hook blocks the action: "block" or "continue".');
const onFailure = optional(['continue', 'block'], describeOnFailure);
const ASKING = {
  prompt: required('string', () => t('What to ask. $ARGUMENTS stands for the event as JSON.')),
  model: optional('string', () => t('The model to ask.')),
};

function hookType(describe: () => string, fields: Record<string, Field>): HookType {
  return { describe, fields: new Map(Object.entries({ ...fields, ...COMMON })) };
}

export const HOOK_TYPES: ReadonlyMap<string, HookType> = new Map(
  Object.entries({
    command: hookType(() => t('Runs a command, with the event as JSON on its stdin.'), {
      command: required('string', () => t('The shell command. With "args", the program to start.')),
      args: optional('strings', () =>
        t('Arguments for starting the program without a shell. Older versions ignore them.'),
      ),
      shell: optional(['bash', 'powershell'], () => t('The shell. Outside Windows, "bash" means /bin/sh.')),
      async: optional('boolean', () => t('Run in the background, without blocking anything.')),
      asyncRewake: optional('boolean', () => t('Run in the background, and wake the model on exit code 2.')),
      onFailure,
    }),
    http: hookType(() => t('Posts the event as JSON to a URL.'), {
      url: required('url', () => t('Where to post the event.')),
      headers: optional('object', () =>
        t('Headers to send. They may use the variables in "allowedEnvVars".'),
      ),
      allowedEnvVars: optional('strings', () => t('The environment variables that headers may use.')),
      onFailure,
    }),
    prompt: hookType(() => t('Asks a model to decide.'), {
      ...ASKING,
      continueOnBlock: optional('boolean', () => t('Let the turn go on after the model says no.')),
    }),
    agent: hookType(() => t('Starts an agent, which can use tools, to decide.'), ASKING),
    mcp_tool: hookType(() => t('Calls a tool of an MCP server.'), {
      server: required('string', () => t('The name of a configured MCP server.')),
      tool: required('string', () => t('The name of the tool on that server.')),
      input: optional('object', () => t('The arguments for the tool.')),
      onFailure: optional('string', describeOnFailure),
    }),
  }),
);

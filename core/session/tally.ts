/** Counting what a transcript's rows report. Claude Code writes a row for each block of a reply, each with its usage. */
import { countOf, fieldsOf, textOf, type Fields } from './fields';

export interface Tokens {
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
}

export interface Tally {
  /** Calls by the tool's name. */
  readonly tools: Record<string, number>;
  /** Starts by the subagent's name. */
  readonly agents: Record<string, number>;
  readonly tokens: Tokens;
  /** A later row of the same reply replaces this part of `tokens`. */
  readonly lastReply?: { readonly id?: string; readonly tokens: Tokens };
}

function tokensBy(count: (kind: keyof Tokens) => unknown): Tokens {
  const of = (kind: keyof Tokens): number => countOf(count(kind));
  return {
    input: of('input'),
    output: of('output'),
    cacheRead: of('cacheRead'),
    cacheWrite: of('cacheWrite'),
  };
}

const REPLY_USAGE = {
  input: 'input_tokens',
  output: 'output_tokens',
  cacheRead: 'cache_read_input_tokens',
  cacheWrite: 'cache_creation_input_tokens',
};

const SESSION_USAGE = {
  input: 'inputTokens',
  output: 'outputTokens',
  cacheRead: 'cacheReadInputTokens',
  cacheWrite: 'cacheCreationInputTokens',
};

export function tokensOfReply(row: Fields): Tokens {
  const usage = fieldsOf(fieldsOf(row.message).usage);
  return tokensBy((kind) => usage[REPLY_USAGE[kind]]);
}

/** From a `cost-state` row, where Claude Code totals every model's usage, subagents and compaction included. */
export function tokensOfSession(row: Fields): Tokens {
  const models = Object.values(fieldsOf(row.modelUsage)).map(fieldsOf);
  return tokensBy((kind) => models.reduce((sum, usage) => sum + countOf(usage[SESSION_USAGE[kind]]), 0));
}

export function sumOf({ input, output, cacheRead, cacheWrite }: Tokens): number {
  return input + output + cacheRead + cacheWrite;
}

function countsOf(value: unknown): Map<string, number> {
  return new Map(Object.entries(fieldsOf(value)).map(([name, count]) => [name, countOf(count)]));
}

/** Adds rows to a tally that was saved earlier, or to none. */
export function addRows(saved: Fields, rows: Iterable<Fields>): Tally {
  const [tools, agents] = [countsOf(saved.tools), countsOf(saved.agents)];
  const increase = (counts: Map<string, number>, name: string): unknown =>
    counts.set(name, (counts.get(name) ?? 0) + 1);
  const savedReply = fieldsOf(saved.lastReply);
  let tokens = tokensBy((kind) => fieldsOf(saved.tokens)[kind]);
  let lastReply = {
    id: textOf(savedReply.id),
    tokens: tokensBy((kind) => fieldsOf(savedReply.tokens)[kind]),
  };
  for (const row of rows) {
    if (row.type !== 'assistant') continue;
    const { id, content } = fieldsOf(row.message);
    const reply = { id: textOf(id), tokens: tokensOfReply(row) };
    const replaced = reply.id !== undefined && reply.id === lastReply.id ? lastReply.tokens : undefined;
    tokens = tokensBy((kind) => tokens[kind] + reply.tokens[kind] - (replaced?.[kind] ?? 0));
    lastReply = reply;
    for (const { type, name, input } of Array.isArray(content) ? content.map(fieldsOf) : []) {
      if (type !== 'tool_use' || typeof name !== 'string') continue;
      increase(tools, name);
      if (name === 'Agent' || name === 'Task')
        increase(agents, textOf(fieldsOf(input).subagent_type) ?? 'general-purpose');
    }
  }
  return { tools: Object.fromEntries(tools), agents: Object.fromEntries(agents), tokens, lastReply };
}

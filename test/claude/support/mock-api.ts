import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

function textOf(content) {
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(textOf).join('\n');
  return content?.text ?? (content?.content ? textOf(content.content) : '');
}

function blockEvents(block, index) {
  const [content_block, delta] =
    typeof block === 'string'
      ? [
          { type: 'text', text: '' },
          { type: 'text_delta', text: block },
        ]
      : [
          { type: 'tool_use', id: `toolu_${randomUUID()}`, name: block.name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
        ];
  return [
    { type: 'content_block_start', index, content_block },
    { type: 'content_block_delta', index, delta },
    { type: 'content_block_stop', index },
  ];
}

function eventStream(blocks, model, usage) {
  const stop_reason = blocks.every((block) => typeof block === 'string') ? 'end_turn' : 'tool_use';
  const message = {
    id: `msg_${randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model,
    content: [],
    usage,
  };
  return [
    { type: 'message_start', message },
    ...blocks.flatMap(blockEvents),
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('');
}

/**
 * The Messages API on loopback. It plays `turns`, then answers "Done.", and answers a compaction with `summary`.
 * Each recorded request has its `body`, the `text` of its messages (tool results and hook context included),
 * and `from`: "main", "compaction", "other" (Claude Code's own errands) or a subagent's prompt.
 */
export async function startMockApi({ turns = [], summary = 'Summary of the session.', usage = {} } = {}) {
  const scripts = new Map([['main', [...turns]]]);
  const requests = [];

  function senderOf({ messages, tools }) {
    const asked = textOf(messages.findLast(({ role }) => role === 'user'));
    if (/create a detailed summary of/.test(asked)) return 'compaction';
    if (!tools?.length) return 'other';
    const lines = `\n${textOf(messages[0])}\n`;
    return [...scripts.keys()].slice(1).findLast((prompt) => lines.includes(`\n${prompt}\n`)) ?? 'main';
  }

  async function answer(request) {
    if (request.from === 'compaction') return [`<summary>${summary}</summary>`];
    const turn = scripts.get(request.from)?.shift() ?? 'Done.';
    const blocks = [typeof turn === 'function' ? await turn(request) : turn].flat();
    for (const block of blocks) if (block.turns) scripts.set(block.input.prompt, [...block.turns]);
    return blocks;
  }

  const server = createServer(async (incoming, response) => {
    if (incoming.method !== 'POST' || incoming.url.split('?')[0] !== '/v1/messages') {
      return response.writeHead(404).end();
    }
    const body = await json(incoming);
    const request = { from: senderOf(body), text: textOf(body.messages), body };
    requests.push(request);
    const stream = eventStream(await answer(request), body.model, {
      input_tokens: 10,
      output_tokens: 5,
      ...usage,
    });
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

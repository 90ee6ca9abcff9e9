import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { SERVICES } from '../../core/session/services';
import { chatServer } from './chat-server';
import { assistantRow, jsonLines, lifecycle } from './support';

const end = (notify) => lifecycle({ features: ['notify'], notify }).sendAsync('SessionEnd.other');

test("each service gets its own payload, in which a project's text pings nobody", async (context) => {
  const { posts, notify } = await chatServer(context);
  const box = lifecycle({ features: ['notify'], notify }, {});
  const agent = {
    type: 'tool_use',
    name: 'Agent',
    input: { subagent_type: '<!here> @everyone [x](y)', prompt: 'private' },
  };
  writeFileSync(box.transcript, jsonLines(assistantRow('m', { input_tokens: 12, output_tokens: 3 }, agent)));
  assert.equal((await box.sendAsync('SessionEnd.other')).stdout, '');
  const [telegram, discord, slack] = posts.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  assert.ok(posts.every(({ type }) => type === 'application/json'));
  assert.doesNotMatch(JSON.stringify(posts), /@|private/);

  assert.match(slack.body.text, /in project has ended[^]*12 in, 3 out[^]*Agents: &lt;!here&gt; /);
  assert.equal(slack.body.mrkdwn, false);
  assert.deepEqual(discord.body.allowed_mentions, { parse: [] });
  assert.ok(discord.body.content.includes('\\[x\\]\\(y\\)'));
  assert.deepEqual([telegram.path, telegram.body.chat_id], ['/bot1:SECRET/sendMessage', -100]);
  assert.deepEqual(telegram.body.entities, [{ type: 'pre', offset: 0, length: telegram.body.text.length }]);
});

test("a message keeps to each service's length", () => {
  const lengths = [...SERVICES.values()]
    .map((service) => service({}, '<'.repeat(9000)).body)
    .map((body) => (body.text ?? body.content).length);
  assert.deepEqual(lengths, [4000, 2000, 4096]);
});

test("each service's rate-limit reply is waited out", async (context) => {
  const firstTries = new Map();
  const { posts, notify } = await chatServer(context, (response, { path, at }) => {
    if (firstTries.has(path)) return response.end('ok');
    firstTries.set(path, at);
    if (path.includes('slack')) return response.writeHead(429, { 'retry-after': '2' }).end('rate_limited');
    const wait = { retry_after: 2 };
    response
      .writeHead(429)
      .end(JSON.stringify(path.includes('discord') ? wait : { ok: false, parameters: wait }));
  });
  assert.equal((await end(notify)).stdout, '');
  assert.deepEqual(
    posts.slice(3).map(({ path, at }) => at - firstTries.get(path) >= 1900),
    [true, true, true],
  );
});

test('it gives up on silence, a long wait and a redirect, without showing a secret', async (context) => {
  const { posts, notify } = await chatServer(context, (response, { path }) => {
    if (path.includes('slack')) response.writeHead(429, { 'retry-after': '60' }).end(path);
    if (path.includes('discord')) response.writeHead(307, { location: '/elsewhere' }).end(path);
  });
  const { stdout, stderr, status } = await end(notify);
  assert.match(stderr, /slack.*429[^]*discord.*307[^]*telegram.*in time/);
  assert.deepEqual([posts.length, status], [3, 1]);
  assert.doesNotMatch(stdout + stderr, /SECRET|127\.0/);
});

test('wrong settings are named without being shown', async () => {
  const { stderr: message } = await end({
    slack: { webhookUrl: 'http://[SECRET' },
    telegram: { botToken: 'SECRET' },
    SECRET: {},
  });
  assert.match(message, /slack.*failed[^]*telegram.*chatId[^]*slack, discord and telegram/);
  assert.doesNotMatch(message, /SECRET/);
});

test('swapping the conversation for another is not announced as an ending', async (context) => {
  const { posts, notify } = await chatServer(context);
  const box = lifecycle({ features: ['notify'], notify });
  for (const reason of ['clear', 'resume']) await box.sendAsync('SessionEnd.other', { reason });
  assert.deepEqual(posts, []);
});

test('a post goes through the proxy, unless NO_PROXY names its host', async (context) => {
  const { posts, notify } = await chatServer(context);
  const seen = [];
  const proxy = createServer((request, response) => response.end(String(seen.push(request.url))));
  proxy.on('connect', (request, socket) => {
    seen.push(request.url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  context.after(() => proxy.close());
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const secure = new URL(notify.discord.webhookUrl.replace('http:', 'https:'));
  const box = lifecycle({
    features: ['notify'],
    notify: { slack: notify.slack, discord: { webhookUrl: secure } },
  });

  Object.assign(box.env, { HTTP_PROXY: address, HTTPS_PROXY: address });
  assert.match((await box.sendAsync('SessionEnd.other')).stderr, /^[^\n]*discord.*403.*\n$/);
  assert.deepEqual([seen.toSorted(), posts], [[secure.host, notify.slack.webhookUrl], []]);
  box.env.NO_PROXY = '127.0.0.1';
  await box.sendAsync('SessionEnd.other');
  assert.deepEqual([seen.length, posts.length], [2, 1]);
});

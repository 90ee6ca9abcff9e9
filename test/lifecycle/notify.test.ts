import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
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

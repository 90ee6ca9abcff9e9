import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** Stands in for the chat services, on loopback, until the test ends. `answer` may leave a request hanging. */
export async function chatServer(context, answer?) {
  const posts = [];
  const server = createServer(async (request, response) => {
    const post = {
      path: request.url,
      type: request.headers['content-type'],
      body: await json(request),
      at: Date.now(),
    };
    posts.push(post);
    if (answer) answer(response, post);
    else response.end('ok');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const notify = {
    slack: { webhookUrl: `${url}/slack/SECRET` },
    discord: { webhookUrl: `${url}/discord/SECRET` },
    telegram: { botToken: '1:SECRET', chatId: -100, apiUrl: url },
  };
  return { posts, notify, url };
}

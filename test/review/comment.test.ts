import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { keepComment } from '../../cli/action/comment';
import { repository } from './repository';
import { needsShell, reviewStep, runStep } from './runner';

const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const PERSON = { login: 'kim', type: 'User' };

/** GitHub's comments on pull request 7 of team/app, on loopback. */
async function github(t, { comments = [], readOnly = false, user = BOT } = {}) {
  const writes = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://mock');
    const answer = (status, value = {}) => response.writeHead(status).end(JSON.stringify(value));
    const isThread = pathname === '/repos/team/app/issues/7/comments';
    if (request.headers.authorization !== 'Bearer made-up-token') return answer(401);
    if (pathname === '/user') return answer(user === BOT ? 403 : 200, user);
    if (request.method === 'GET' && isThread) {
      const [size, page] = ['per_page', 'page'].map((name) => Number(searchParams.get(name)));
      return answer(200, comments.slice((page - 1) * size, page * size));
    }
    if (readOnly) return answer(403);
    const { body } = await json(request);
    writes.push(request.method);
    if (request.method === 'POST' && isThread)
      return answer(201, comments.push({ id: comments.length, user, body }));
    const comment = comments.find(({ id }) => pathname === `/repos/team/app/issues/comments/${id}`);
    return comment ? answer(200, Object.assign(comment, { body })) : answer(404);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  const api = `http://127.0.0.1:${server.address().port}`;
  return { comments, writes, pull: { api, repository: 'team/app', number: 7, token: 'made-up-token' } };
}

const table = (more) => ({
  '.omao/triggers.json': { triggers: [{ keywords: ['ship-it'], command: '/ship', ...more }] },
});

function pullRequest({ pull }) {
  const box = repository(table({ context_hints: ['staging'] }));
  box.git('branch', 'base');
  box.write({ '../event.json': { pull_request: { number: 7 } } });
  const env = {
    GITHUB_API_URL: pull.api,
    GITHUB_REPOSITORY: 'team/app',
    GITHUB_EVENT_PATH: join(box.folder, 'event.json'),
  };
  return (files, inputs = { comment: 'true' }) => {
    box.commit(files);
    return runStep(box, reviewStep, { env, inputs: { base: 'base', ...inputs } });
  };
}

test('one comment appears when there is news, and follows each push', needsShell, async (t) => {
  const mock = await github(t);
  const push = pullRequest(mock);
  await push({ 'README.md': '' });
  await push(table(), {});
  assert.deepEqual(mock.writes, []);
  const { summary } = await push({});
  assert.equal(mock.comments[0].body, `<!-- oma-triggers . -->\n${summary}`);
  assert.match(summary, /The guard of `\/ship` is weakened/);
  await push(table({ context_hints: ['staging'] }));
  assert.deepEqual(mock.writes, ['POST', 'PATCH']);
  assert.match(mock.comments[0].body, /no change in routing\n$/);
});

test("with a fork's token, the job passes and the summary has the report", needsShell, async (t) => {
  const { status, stdout, summary } = await pullRequest(await github(t, { readOnly: true }))(table());
  assert.equal(status, 0);
  assert.match(stdout, /^::notice::The report is only in the job summary\..*403/m);
  assert.doesNotMatch(stdout + summary, /made-up-token/);
  assert.match(summary, /### Risks/);
});

test("its own comment is found on any page, and another's or another project's is left alone", async (t) => {
  for (const user of [BOT, { login: 'lee', type: 'User' }]) {
    const copied = '<!-- oma-triggers app -->\nAll is well.';
    const comments = Array.from({ length: 230 }, (_, id) => ({ id, user: PERSON, body: copied }));
    const { pull, writes } = await github(t, { comments, user });
    for (const [project, text] of [
      ['app', 'One'],
      ['web', 'Two'],
      ['app', 'Three'],
      ['app', 'Three'],
    ])
      await keepComment(pull, project, text, true);
    assert.deepEqual(writes, ['POST', 'POST', 'PATCH']);
    assert.deepEqual(
      comments.slice(229).map(({ body }) => body.split('\n')[1]),
      ['All is well.', 'Three', 'Two'],
    );
  }
});

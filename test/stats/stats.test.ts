import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { replayPrompts } from '../../host/review/replay';
import { countSuggestions } from '../../host/stats';
import { page, projectIn } from '../catalogue/set-up';
import { repository } from '../review/repository';
import { CLI, sandbox, writeFiles } from '../support/sandbox';
import { attached, called, result, said, shown, typed, writeSession } from './transcript';

const FILES = {
  '.omao/triggers.json': {
    triggers: [
      { keywords: ['docsync'], command: '/docsync --all' },
      { keywords: ['zorp'], command: '/zorp', topic: true },
      { keywords: ['blix'], command: '/blix', topic: true },
    ],
  },
  '.claude/skills/docsync/SKILL.md': page('nick'),
  '.claude/skills/billing/SKILL.md': page('', '', 'Writes an invoice.'),
};
const asked = (prompt = 'run docsync', more?) => [said(prompt, more), shown('/docsync --all')];
const statsIn = async (box) => (await countSuggestions(box.root, projectIn(box))).stats();
function statsOf(rows) {
  const box = sandbox(FILES);
  writeSession(box, 'one', rows);
  return statsIn(box);
}
const counts = ({ triggers: [{ suggested, byModel, byUser }] }) => [suggested, byModel, byUser];

for (const [name, rows, expected] of [
  ['the model calls it by an alias', [...asked(), called('nick')], [1, 1, 0]],
  [
    'it is called twice and typed',
    [...asked(), called('docsync'), called('docsync'), typed('docsync')],
    [1, 1, 0],
  ],
  [
    'the user interrupts and types it',
    [...asked(), said('[Request interrupted by user]'), typed('docsync')],
    [1, 0, 1],
  ],
  ['it is typed only later', [...asked(), said('hello'), typed('docsync')], [1, 0, 0]],
  ['the call is refused', [...asked(), result('Error: "commandName"')], [1, 0, 0]],
  ['another skill is called', [...asked(), called('billing')], [1, 0, 0]],
  ['a subagent calls it', [...asked(), called('docsync', { isSidechain: true })], [1, 0, 0]],
  [
    'it is called for a task that ended',
    [
      ...asked('run docsync', { promptId: 'a' }),
      said('<task-notification>', { promptId: 'b' }),
      called('docsync', { promptId: 'b' }),
    ],
    [1, 0, 0],
  ],
  ['two hooks show it', [...asked(), shown('/docsync --all')], [1, 0, 0]],
  [
    'other rows repeat it',
    [
      ...asked(),
      { type: 'api-request-blob', messages: [typed('docsync'), shown('/docsync --all')] },
      said(JSON.stringify(shown('/docsync --all')), { isMeta: true }),
    ],
    [1, 0, 0],
  ],
  ['the next prompt is damaged', [...asked(), '{"type":"user","mess', called('docsync')], [1, 0, 0]],
]) {
  test(`a suggestion, when ${name}`, async () => assert.deepEqual(counts(await statsOf(rows)), expected));
}

test('every topic that the hook suggests counts, in stats and in replay', async () => {
  const box = sandbox(FILES);
  const prompt = 'zorp and blix are slow';
  const answer = JSON.parse(box.hook({ hook_event_name: 'UserPromptSubmit', prompt }).stdout);
  writeSession(box, 'one', [
    said(prompt),
    attached('hook_system_message', answer.systemMessage),
    attached('hook_additional_context', [answer.hookSpecificOutput.additionalContext]),
    called('blix'),
  ]);
  assert.deepEqual(
    (await statsIn(box)).triggers.map(({ command, suggested, followed }) => [command, suggested, followed]),
    [
      ['/zorp', 1, 0],
      ['/blix', 1, 1],
      ['/docsync --all', 0, 0],
    ],
  );
  const { suggestions, triggers } = await replayPrompts(box.root, {});
  assert.deepEqual([suggestions, ...triggers.slice(0, 3).map(({ count }) => count)], [1, 1, 1, 0]);
});

test("counts a forked session's turns once, a worktree's too, and no other project's", async () => {
  const box = repository({ ...FILES, 'src/a': '', 'inner/.omao/triggers.json': '{}' });
  box.git('worktree', 'add', '--quiet', '../tree');
  const first = asked();
  writeSession(box, 'one', first);
  writeSession(box, 'fork', [...first, ...asked()]);
  for (const folder of ['src', '../tree', 'inner', '../project-two'])
    writeSession(box, folder.replace('../', ''), asked(), join(box.root, folder));
  const stats = await statsIn(box);
  assert.deepEqual([stats.sessions, stats.triggers[0].suggested], [4, 4]);
});

test('gives the latest ignored prompts, but none that the table no longer fires on', async () => {
  const prompts = ['run docsync first', 'the old keyword', `run docsync ${'x '.repeat(5000)}`];
  const [long, short, ...others] = (await statsOf(prompts.flatMap((prompt) => asked(prompt)))).triggers[0]
    .ignored;
  assert.deepEqual([long.length, short, others], [2003, prompts[0], []]);
});

test('offers keywords for a skill that ran unsuggested, with what else they would fire on', async () => {
  const { unsuggested } = await statsOf([
    ...['the invoice for March has a wrong total', '이번 달 invoice 금액이 왜 틀려?'].flatMap((prompt) => [
      said(prompt),
      called('billing'),
    ]),
    said('why are the invoices so slow?'),
    ...['billing', 'clear'].map(typed),
    said('the invoice page is ugly'),
    ...asked(),
    typed('docsync'),
  ]);
  assert.deepEqual(
    unsuggested.map(({ command, called, typed, keywords }) => [command, called, typed, keywords[0]]),
    [['/billing', 2, 1, { keyword: 'invoice', topic: true, caught: 2, others: 1 }]],
  );
});

test('replay adds the history of sessions whose transcript is gone, with their long pastes', async () => {
  const box = sandbox(FILES);
  writeSession(box, 'kept', [said([{ type: 'image' }, { type: 'text', text: 'run docsync now' }])]);
  const line = (display, sessionId, contentHash?) =>
    JSON.stringify({ display, sessionId, project: box.root, pastedContents: { 1: { contentHash } } });
  writeFiles(box.config, {
    'paste-cache/abc.txt': 'run docsync on all of it',
    'secret.txt': 'run docsync',
    'history.jsonl': [
      line('run docsync now', 'kept'),
      line('[Pasted text #1 +60 lines]', 'gone', 'abc'),
      line('what is this? [Pasted text #1 +60 lines]', 'gone', 'abc'),
      line('[Pasted text #1 +60 lines]', 'gone', '../secret'),
    ].join('\n'),
  });
  projectIn(box);
  const { prompts, suggestions } = await replayPrompts(box.root, {});
  assert.deepEqual([prompts, suggestions], [4, 2]);
});

test('the command prints a report with progress, writes nothing, and needs no transcript', () => {
  const box = sandbox({ ...FILES, 'terminal.js': 'process.stderr.isTTY = true;' });
  assert.match(box.cli(['stats']).stdout, /recorded no prompt/);
  writeSession(box, 'one', [...asked('run docsync \u001b[2J'), ...asked(), ...asked(), called('nick')]);
  const files = () => readdirSync(box.folder, { recursive: true }).sort();
  const before = files();
  const { stdout, stderr } = box.run(process.execPath, ['--require', './terminal.js', CLI, 'stats']);
  assert.match(
    stdout,
    /--all: suggested 3, followed 1[^]*ignored 2 of 3\n +"run docsync"\n +"run docsync \\u001b/,
  );
  assert.match(stderr, /^\rReading transcripts… \d+%/);
  assert.deepEqual(files(), before);

  box.write({ '.omao/triggers.json': '{' });
  assert.match(box.cli(['stats']).stderr, /triggers\.json:1/);
});

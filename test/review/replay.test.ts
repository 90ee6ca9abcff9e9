import assert from 'node:assert/strict';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CLI, sandbox, writeFiles } from '../support/sandbox';
import { repository } from './repository';

const ship = { keywords: ['ship-it'], command: '/ship', context_hints: ['staging'] };
const audit = { keywords: ['결제 점검'], command: '/audit' };
const table = (...triggers) => ({ '.omao/triggers.json': { defaults: false, triggers } });

function replay(box, args = [], options?) {
  const { status, stdout, stderr } = box.cli(['replay', '--format', 'json', ...args], options);
  assert.deepEqual([status, stderr], [0, '']);
  return JSON.parse(stdout);
}
const counts = ({ triggers }) => Object.fromEntries(triggers.map(({ command, count }) => [command, count]));

test("counts this project's prompts in the history, and stores nothing", () => {
  const box = sandbox({ ...table(ship, audit), 'src/a': '', 'other/.omao/triggers.json': '{}' });
  symlinkSync(box.root, join(box.folder, 'link'));
  const line = (display, project, pastedContents = {}) =>
    JSON.stringify({ display, pastedContents, project });
  const lines = [
    line('ship-it to staging', box.root),
    line('ship-it to [Pasted text #1 +1 lines]', join(box.root, 'src'), { 1: { content: 'staging\nnow' } }),
    line('ship-it to staging', join(box.root, 'deleted')),
    line('ship-it', join(box.folder, 'link')),
    line('!ship-it staging', box.root),
    line('ship-it to staging, secretly', `${box.root}-two`),
    line('ship-it to staging, secretly', join(box.root, 'other')),
    '{"display": "cut sho',
  ];
  writeFiles(box.config, {
    'history.jsonl': Buffer.concat([Buffer.from([0xff, 10]), Buffer.from(lines.join('\n'))]),
  });
  const files = () => readdirSync(box.folder, { recursive: true }).sort();
  const before = files();

  const { prompts, skippedLines, triggers } = replay(box);
  assert.deepEqual([prompts, skippedLines], [4, 2]);
  assert.deepEqual(
    triggers.map(({ command, count, passedOver, examples }) => [command, count, passedOver, examples]),
    [
      ['/ship', 3, 1, ['ship-it to staging', 'ship-it to staging now']],
      ['/audit', 0, 0, []],
    ],
  );
  assert.match(box.cli(['replay']).stdout, /Fired\n {2}- \/ship: 3\n[^]*Never fired\n {2}- \/audit/);
  assert.deepEqual(files(), before);
});

test('reads lines, JSON Lines, a JSON list and stdin alike', () => {
  const prompts = ['ship-it to staging', '결제점검 해줘'.normalize('NFD'), 'hello'];
  const files = {
    'a.txt': `\ufeff${prompts.join('\r\n\r\n')}\r\n`,
    'b.txt': prompts.join('\r'),
    'c.jsonl': prompts.map((prompt) => JSON.stringify({ prompt })).join('\n'),
    'd.json': prompts,
  };
  const box = sandbox({ ...table(ship, audit), ...files });
  for (const file of [...Object.keys(files), '-']) {
    const result = replay(box, [file], { input: files['c.jsonl'] });
    assert.deepEqual([result.prompts, counts(result)], [3, { '/ship': 1, '/audit': 1 }], file);
  }
});

test('streams past the limit of a file, and skips only a line that is too long', () => {
  const long = `${'가 '.repeat(50_000)}. 결제 점검 해줘`;
  const box = sandbox({ ...table(audit), 'a.txt': `${'x'.repeat(9 * 2 ** 20)}\n${long}\n` });
  const { skippedLines, triggers } = replay(box, ['a.txt']);
  assert.equal(skippedLines, 1);
  assert.match(triggers[0].examples[0], /^….{50,70}결제 점검 해줘$/);
});

test('--base lists the prompts that change route, with personal triggers on both sides', () => {
  const box = repository(table(ship));
  box.write({
    ...table({ ...ship, context_hints: [] }),
    '.omao/triggers.local.json': { triggers: [audit] },
    'a.txt': 'ship-it\nship-it to staging\nship-it\n결제 점검\n',
  });
  assert.deepEqual(replay(box, ['a.txt', '--base', 'HEAD']).reroutes, [
    { before: null, after: '/ship', count: 2, examples: ['ship-it'] },
  ]);
});

test('refuses what it cannot read, with the cause', () => {
  const box = sandbox({
    ...table(ship),
    'wide.txt': Buffer.from('\ufeffship-it', 'utf16le'),
    'list.jsonl': '["ship-it"]',
  });
  for (const [args, message] of [
    [[], /\.claude: Claude Code has no history/],
    [['list.jsonl'], /No prompt can be read/],
    [['absent.txt'], /no such file/],
    [['.omao'], /folder, pipe or device/],
    [['wide.txt'], /wide\.txt:1: The file is not UTF-8/],
  ]) {
    const { status, stderr } = box.cli(['replay', ...args]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test('shows progress on a terminal, and clears it', () => {
  const box = sandbox({ ...table(ship), 'a.txt': 'hello\n', 'terminal.js': 'process.stderr.isTTY = true;' });
  const { stderr } = box.run(process.execPath, ['--require', './terminal.js', CLI, 'replay', 'a.txt']);
  assert.equal(stderr, '\rReplaying… prompts so far: 1\u001b[K\r\u001b[K');
});

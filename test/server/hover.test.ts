import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { TestPrompt } from '../../server/protocol';
import { REPOSITORY, sandbox, writeFiles } from '../support/sandbox';
import { startEditor, TABLE } from './editor';

const table = (...triggers) => ({ defaults: false, triggers });

async function hoverText(editor, path, content) {
  return (await editor.ask('hover', path, content))?.contents.value;
}

/** The lines of one of the hover's lists. */
function listUnder(title, markdown) {
  return markdown.split(`**${title}**\n\n`)[1]?.split('\n\n')[0].split('\n') ?? [];
}

const firesOn = (markdown) => /^\*\*Fires on\*\* (.*)$/m.exec(markdown)[1].split(' · ');

test('a keyword shows what fires it, each kind of near miss, and who outranks it', async (t) => {
  const editor = await startEditor(t);
  const text = await hoverText(
    editor,
    TABLE,
    table(
      { keywords: ['doc‸sync'], command: '/docs', context_hints: ['nightly'] },
      { keywords: ['sweep'], command: '/sweep', priority: 3 },
    ),
  );
  assert.match(text, /^\*\*`\/docs`\*\* · rank 2 of 2, project layer, priority 0/m);
  assert.deepEqual(firesOn(text), ['`docsync, nightly`', '`nightly: please run docsync`']);
  const reasons = [/needs one of the hints "nightly"/, /longer word/, /asked about/, /negated/, /code block/];
  const [defeat, ...misses] = listUnder('Does not fire on', text);
  assert.equal(misses.length, reasons.length);
  misses.forEach((line, index) => assert.match(line, reasons[index]));
  assert.equal(defeat, '- `docsync, nightly, sweep` — outranked by /sweep: priority 3 over 0');
});

test('a Korean keyword gets Korean examples, also when the file is in NFD', async (t) => {
  const editor = await startEditor(t);
  const source = 'plugin: a\ntriggers:\n  - keywords: [자동‸조종]\n    command: /auto\n';
  for (const form of ['NFC', 'NFD']) {
    const text = await hoverText(editor, 'a.oma.yaml', source.normalize(form));
    assert.deepEqual(firesOn(text), ['`자동조종`', '`자동조종 진행해줘`']);
    assert.match(
      text,
      /`자동조종장치` — .*longer word\n- `자동조종이 뭐야\?` — asked.*\n- `자동조종 하지 마` — negated/,
    );
    assert.match(text, /Until "compile" is run, the hook suggests nothing/);
  }
});

test('the matcher sorts the examples: a topic fires on a question', async (t) => {
  const editor = await startEditor(t);
  const text = await hoverText(editor, TABLE, table({ keywords: ['‸billing'], command: '/b', topic: true }));
  assert.ok(firesOn(text).includes('`what is billing?`'));
});

test('a hint, a required word, a priority and a command each show their own part', async (t) => {
  const editor = await startEditor(t);
  const at = (part) => {
    const text = JSON.stringify(
      table(
        { keywords: ['ship', 'launch'], command: '/ship', context_hints: ['prod', 'eks'], priority: 77 },
        { keywords: ['sweep'], command: '/sweep', context_required: ['cache', 'disk'] },
      ),
    );
    return hoverText(editor, TABLE, text.replace(part, `‸${part}`));
  };
  assert.match(await at('eks'), /Fires on\*\* `ship, eks`[^]*`ship, eks-docs` — needs one of the hints/);
  assert.match(await at('disk'), /· `sweep, cache, disk-docs`\n[^]*`sweep, cache` — also needs "disk"/);
  assert.match(await at('77'), /Wins over[^]*\/sweep: outranked by \/ship: priority 77 over 0/);
  assert.deepEqual(firesOn(await at('/ship')), ['`ship, prod`', '`launch, prod`']);
});

test('its link starts Test Prompt with a prompt that fires, where the client has that command', async (t) => {
  const content = table({ keywords: ['‸fix (all)'], command: '/fix' });
  const editor = await startEditor(t);
  const [, query] = /\(command:omaTriggers\.testPrompt\?([^()]*)\)$/m.exec(
    await hoverText(editor, TABLE, content),
  );
  const [argument] = JSON.parse(decodeURIComponent(query));
  assert.equal((await editor.request(TestPrompt, argument)).command, '/fix');

  const plain = await startEditor(t, {}, { initializationOptions: { clientCommands: undefined } });
  assert.doesNotMatch(await hoverText(plain, TABLE, content), /command:/);
});

test("users' text stays text", async (t) => {
  const editor = await startEditor(t, {}, { initializationOptions: { clientCommands: false } });
  const markup = '``[x](command:x) <img src=x>\n# y';
  const text = await hoverText(
    editor,
    TABLE,
    table({ keywords: [`‸${markup}`], command: '[a](b)', context_hints: [markup] }),
  );
  const outsideCode = text.replace(/\\./g, '').replace(/(`+)(?!`).*?(?<!`)\1(?!`)/g, '');
  assert.doesNotMatch(outsideCode, /[[\]<`#]/);
});

test('a broken table says why nothing fires', async (t) => {
  const editor = await startEditor(t);
  const text = await hoverText(editor, TABLE, '{"triggers": [{"keywords": ["‸a"] "command": "/a"}]}');
  assert.match(text, /No suggestions until \.omao\/triggers\.json:1 is mended/);
});

test('field names, rule ids, events and matchers are explained', async (t) => {
  const editor = await startEditor(t);
  const settings = (group) => `{"hooks": {${group}}}`;
  for (const [path, content, expected] of [
    [TABLE, '{"triggers": [{"context_‸hints": []}]}', /ANY ONE/],
    ['a.oma.yaml', 'triggers:\n  - context_‸required: []\n', /ALL of these/],
    ['.omao/oma-triggers.json', '{"rules": {"priority‸-tie": "off"}}', /priorit/i],
    ['.claude/settings.json', settings('"Pre‸ToolUse": []'), /before a tool call[^]*name of the tool/],
    ['.claude/settings.json', settings('"Setup": [{"matcher": "‸init"}]'), /one of `init`, `maintenance`/],
    ['hooks/hooks.json', settings('"Stop": [{"matcher": "‸x"}]'), /ignores "matcher"/],
    ['hooks/hooks.json', settings('"Stop": [{"hooks": [{"type": "http", "‸url": ""}]}]'), /Where to post/],
  ]) {
    assert.match(await hoverText(editor, path, content), expected);
  }
  assert.equal(await hoverText(editor, 'db/triggers.json', '{"‸triggers": [{"on": "insert"}]}'), undefined);
  assert.equal(await hoverText(editor, TABLE, '{"‸constructor": 1}'), undefined);
});

test('a skill description shows its closest rival, as an estimate', async (t) => {
  const skill = (description) => `---\ndescription: ${description}\n---\n`;
  const editor = await startEditor(t, {
    '.claude/skills/daily/SKILL.md': skill('Sends the daily sales report to Slack.'),
    '.claude/skills/lint/SKILL.md': skill('Formats Python code and sorts its imports.'),
  });
  const text = await hoverText(
    editor,
    '.claude/skills/weekly/SKILL.md',
    skill('Sends the ‸weekly sales report to Slack.'),
  );
  assert.match(text, /Closest rival: `daily`[^]*`sales`[^]*lexical estimate/);
});

test('the skill hover claims no more likeness than there is', async (t) => {
  const skill = (description) => `---\ndescription: ${description}\n---\n`;
  const editor = await startEditor(t, {
    '.claude/skills/mail-daily/SKILL.md': skill('Mails the sales report.'),
  });
  const hover = (description) =>
    hoverText(editor, '.claude/skills/daily-b/SKILL.md', skill(`‸${description}`));
  const reworded = await hover('Mails a revenue report.');
  assert.match(reworded, /99% alike[^]*Shared words: `mails`, `report`\n[^]*the same: `revenue` ≈ `sales`\n/);
  assert.match(await hover('Mails the sales report.'), /with the same description/);
});

test("a skill's keywords are previewed like any others, and its other fields are not", async (t) => {
  const skill =
    '---\nname: report\ndescription: Sends the weekly report.\ntriggers: [first, digest]\n---\nBody\n';
  const editor = await startEditor(t, { '.claude/skills/report/SKILL.md': skill });
  const at = (word) => hoverText(editor, '.claude/skills/report/SKILL.md', skill.replace(word, `‸${word}`));
  assert.equal(firesOn(await at('digest'))[0], '`digest`');
  assert.deepEqual([await at('report'), await at('Body')], [undefined, undefined]);
  const sidecar = await hoverText(
    editor,
    '.claude/skills/report/kiro.meta.yaml',
    'kiro:\n  trigger_keywords: [‸요약본]\n',
  );
  assert.equal(firesOn(sidecar)[0], '`요약본`');
});

test("sentences and fields' descriptions follow the editor's language", async (t) => {
  const box = sandbox();
  const bundle = { 'Fires on': '발동', 'Set to false to drop the built-in triggers.': '기본 트리거' };

  const server = join(box.folder, 'dist/server.js');
  cpSync(join(REPOSITORY, 'dist'), join(box.folder, 'dist'), { recursive: true });
  writeFiles(box.folder, { 'dist/l10n/bundle.l10n.ko.json': bundle });
  const editor = await startEditor(
    t,
    {},
    { box, args: [server, '--stdio'], initializationOptions: { locale: 'ko-KR' } },
  );
  assert.match(
    await hoverText(editor, TABLE, table({ keywords: ['‸docsync'], command: '/docs' })),
    /\*\*발동\*\*/,
  );
  assert.equal(await hoverText(editor, TABLE, '{"‸defaults": false}'), '기본 트리거');
});

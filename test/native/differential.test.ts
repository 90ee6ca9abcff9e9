/** The binary and the Node hook get the same prompts, tables and damaged input, and must give the same answer. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { MAX_PROMPT_BYTES } from '../../core/limits';
import { readCorpus } from '../../scripts/wording/corpus';
import { replyIn } from '../hook/support';
import { mutate, mutation } from '../support/mutate';
import { HOOK, HOOK_ARGS, sandbox, writeFiles } from '../support/sandbox';

const TABLE = '.omao/triggers.json';
const PROJECT_CONFIG = '.omao/oma-triggers.json';
const EXAMPLE_TABLE = readFileSync(`examples/${TABLE}`, 'utf8');
/** A start takes many times longer under qemu or on Windows. */
const RUNS = HOOK_ARGS.length > 0 || process.platform === 'win32' ? 60 : 600;

const promptEvent = (prompt) =>
  JSON.stringify({ session_id: 'a', hook_event_name: 'UserPromptSubmit', prompt });
const outcomeOf = ({ stdout, stderr, status }) => ({ stdout, stderr, status });
const damaged = (text, mutations) =>
  mutations.reduce((each, one) => mutate(each, one).text, text).toWellFormed();

/** Returns the answer. The Node hook runs in this process. */
async function assertSame(box, event) {
  const { stdout = '', stderr = '', exitCode: status = 0 } = await replyIn(box, event);
  assert.deepEqual(outcomeOf(box.hook(event)), { stdout, stderr, status }, event);
  return stdout;
}

/** Also fails if nearly all the answers were silence, on which any two builds agree. */
async function assertAllSame(arbitrary, answerTo) {
  const answers = [];
  for (const value of fc.sample(arbitrary, { seed: 13, numRuns: RUNS })) answers.push(await answerTo(value));
  assert.ok(answers.filter(Boolean).length > RUNS / 10, 'Too few cases had an answer.');
}

test('labelled prompts', () => {
  const box = sandbox();
  const prompts = readCorpus().map(({ marked }) => marked.slice(2).replaceAll('⏎', '\n'));
  return assertAllSame(fc.noBias(fc.constantFrom(...prompts)), (marked) => {
    box.write({ [TABLE]: { triggers: [{ keywords: [/⟦(.*)⟧/s.exec(marked)[1]], command: '/x' }] } });
    return assertSame(box, promptEvent(marked.replace(/[⟦⟧]/g, '')));
  });
});

test('keywords and prompts in any script, letter case and normal form', () => {
  const box = sandbox();
  const letter = fc.constantFrom(...'aAiIİıßẞσςΣǅéÉжЖ한글ㅎㅏ漢かガｶＡﬁ①😀\u0301\u200d-_ 1');
  const keyword = fc.string({ unit: letter, minLength: 2, maxLength: 6 });
  const respell = fc.constantFrom(
    (text) => text,
    (text) => text.toUpperCase(),
    (text) => text.toLowerCase(),
    (text) => text.normalize('NFD'),
    (text) => text.normalize('NFKC'),
  );
  const sentence = fc.constantFrom(
    '§',
    'please run § now',
    '§ 실행해줘',
    '§을 돌려줘',
    'do not run §',
    '§を実行して',
  );
  return assertAllSame(fc.tuple(keyword, respell, sentence), ([word, spelt, words]) => {
    box.write({ [TABLE]: { triggers: [{ keywords: [word], command: '/x', description: word }] } });
    return assertSame(box, promptEvent(words.replace('§', spelt(word))));
  });
});

test('damaged events, tables and configs', () => {
  const box = sandbox();
  const whole = {
    event: promptEvent('운영에 정기 배포 하고, switch prod to ops-mode'),
    table: EXAMPLE_TABLE,
    project: '{"sensitiveCommands": ["/team:*"]}',
    user: '{"features": ["triggers"], "defaults": true}',
  };
  const target = fc.constantFrom('table', ...Object.keys(whole));
  return assertAllSame(
    fc.tuple(target, fc.array(mutation, { minLength: 1, maxLength: 3 })),
    ([name, mutations]) => {
      const texts = { ...whole, [name]: damaged(whole[name], mutations) };
      box.write({ [TABLE]: texts.table, [PROJECT_CONFIG]: texts.project });
      writeFiles(box.config, { 'oma-triggers/config.json': texts.user });
      return assertSame(box, texts.event);
    },
  );
});

test('damaged skills and shell commands', () => {
  const box = sandbox({ [PROJECT_CONFIG]: { confirmBefore: ['git push'] } });
  writeFiles(box.config, { 'oma-triggers/config.json': { features: ['skill-floor', 'guards'] } });
  const skill =
    '---\nname: 배포\ndescription: >\n  Deploys the site. Use when asked to "ship it".\ntags: [a, b]\n---\nSteps\n';
  const command = 'cd "$(git rev-parse --show-toplevel)" && sh -c \'git push origin 운영\' | tee log';
  return assertAllSame(
    fc.tuple(fc.boolean(), fc.array(mutation, { maxLength: 3 })),
    ([isSkill, mutations]) => {
      const file_path = `${box.root}/.claude/skills/a/SKILL.md`;
      const call = isSkill
        ? { tool_name: 'Write', tool_input: { file_path, content: damaged(skill, mutations) } }
        : { tool_name: 'Bash', tool_input: { command: damaged(command, mutations) } };
      return assertSame(box, JSON.stringify({ hook_event_name: 'PreToolUse', ...call }));
    },
  );
});

test('bytes that are not UTF-8, line breaks, limits and Korean messages', () => {
  const request = promptEvent('§ switch prod to ops-mode');
  const withBytes = (text, ...bytes) =>
    Buffer.concat(
      text
        .split('§')
        .flatMap((part) => [Buffer.from(bytes), Buffer.from(part)])
        .slice(1),
    );
  const cases = [
    { input: withBytes(request, 0xff) },
    { input: withBytes(promptEvent('switch prod to ops-mode §'), 0xed, 0x95) },
    { input: 'first\r\n\x1a\r\nswitch prod to ops-mode' },
    { input: promptEvent('한'.repeat(MAX_PROMPT_BYTES / 3 + 1)) },
    { input: 'x'.repeat(8 * MAX_PROMPT_BYTES) },
    { table: withBytes('{"triggers": [], "a": "§"}', 0xed, 0xa0, 0x80) },
    { table: withBytes('{"triggers": [], "a": "§"}', 0xc0, 0xaf) },
    { table: Buffer.from(`\ufeff${EXAMPLE_TABLE}`, 'utf16le') },
    { table: `\ufeff${EXAMPLE_TABLE.replaceAll('\n', '\r\n')}` },
    ...String.raw`1. -01 1e-01 "\d" "\'" "\u{41}" "\\d" 1_0`
      .split(' ')
      .map((value) => ({ table: `{"a": ${value}, "triggers": []}` })),
    { table: '['.repeat(200_000) },
    { table: '{"triggers": [', env: { LANG: 'ko_KR.UTF-8' } },
  ];
  for (const { input = request, table = EXAMPLE_TABLE, env } of cases) {
    const box = sandbox({ [TABLE]: table });
    const onNode = outcomeOf(box.run(process.execPath, [HOOK], { input, env }));
    assert.notEqual(onNode.stdout, '', String(input).slice(0, 200));
    assert.deepEqual(outcomeOf(box.hook('', { input, env })), onNode);
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sandbox } from '../support/sandbox';

const KOREAN = { env: { LANG: 'ko_KR.UTF-8' } };
const HANGUL = /[가-힣]/;
const FILES = {
  '.omao/triggers.json': {
    triggers: [
      { keywords: ['ship-it'], command: '/team:release' },
      { keywords: ['ship-it'], command: '/other', priorty: 1 },
    ],
  },
  '.omao/triggers.test.yaml': {
    cases: [
      { prompt: 'hello', expect: '/team:release' },
      { prompt: 'hello', expect: null },
      { prompt: 'hello', skill: 'audit' },
    ],
  },
};
const box = sandbox(FILES);

for (const [env, isKorean] of [
  [{ LANG: 'ko_KR.UTF-8' }, true],
  [{ LANG: 'en_US.UTF-8', LC_MESSAGES: 'ko' }, true],
  [{ LANG: 'ko_KR.UTF-8', LC_ALL: '' }, true],
  [{ LANG: 'ko_KR.UTF-8', LC_ALL: 'C' }, false],
  [{ LANG: 'kok_IN' }, false],
  [{ LANG: 'fr_FR.UTF-8' }, false],
] as const) {
  test(`${JSON.stringify(env)} gives ${isKorean ? 'Korean' : 'English'}`, () => {
    const [first] = box.cli(['match', 'ship-it'], { env }).stdout.split('\n');
    assert.equal(first, isKorean ? '제안: /team:release' : 'Suggests /team:release');
  });
}

test('a finding is in Korean, around its place, severity and rule', () => {
  assert.match(
    box.cli(['check'], KOREAN).stdout,
    /^\.omao\/triggers\.json:\d+:\d+: warning: "priorty" 키는 알 수 없어 무시됩니다\. 혹시 "priority"인가요\? \[[a-z-]+\]$/m,
  );
});

for (const args of [
  ['check', '--format', 'json'],
  ['check', '--format', 'sarif'],
  ['match', '--json', 'ship-it'],
  ['test', '--format', 'json'],
  ['doctor', '--json'],
]) {
  test(`${args.join(' ')} differs only in its sentences`, () => {
    const SENTENCES = ['message', 'summary', 'reason', 'explanation'];
    const data = ({ stdout }) => JSON.parse(stdout, (key, value) => (SENTENCES.includes(key) ? '' : value));
    const [english, korean] = [box.cli(args), box.cli(args, KOREAN)];
    assert.match(korean.stdout, HANGUL);
    assert.deepEqual(data(korean), data(english));
    assert.equal(korean.status, english.status);
  });
}

test('the JSON of a test run holds names or null, not words', () => {
  const { results } = JSON.parse(box.cli(['test', '--format', 'json'], KOREAN).stdout);
  assert.deepEqual(
    results.map(({ type, expected, actual }) => [type, expected, actual]),
    [
      ['command', '/team:release', null],
      ['command', null, null],
      ['skill', 'audit', null],
    ],
  );
});

test("the hook's line and its text for the model stay the same", () => {
  const input = JSON.stringify({ hook_event_name: 'UserPromptSubmit', prompt: 'ship-it' });
  const { stdout } = box.hook(input);
  assert.match(stdout, /Trigger match: \/team:release/);
  assert.equal(box.hook(input, KOREAN).stdout, stdout);
  assert.equal(box.cli(['hook'], { ...KOREAN, input }).stdout, stdout);
});

test('the files that init and check --fix write stay the same', () => {
  const written = (options?) => {
    const fresh = sandbox();
    fresh.cli(['init'], options);
    const started = fresh.read('.omao/triggers.json');
    fresh.write({ '.omao/triggers.json': '{"triggers": [{"keywords": ["abc", "abc"], "command": "/a"}]}' });
    fresh.cli(['check', '--fix'], options);
    return [started, fresh.read('.omao/triggers.json')];
  };
  assert.deepEqual(written(KOREAN), written());
});

test('common slips in YAML are explained in Korean', () => {
  const slips = [
    'a:\n\t- b',
    'a: "b\nc: d',
    "a: 'b\nc: d",
    'a: [b, c\nd: e',
    'a: {b: c\nd: e',
    'a: ["b" "c"]',
    'a: b: c',
    'a:\n  b: 1\n c: 2',
    'a:\n  - b\n - c',
    'a:\n  - b: 1\n   c: 2',
    'a: 1\nb',
    'a:1\nb: 2',
  ];
  const broken = sandbox(Object.fromEntries(slips.map((text, index) => [`${index}.oma.yaml`, text])));
  const { diagnostics } = JSON.parse(broken.cli(['check', '--format', 'json'], KOREAN).stdout);
  assert.equal(diagnostics.length, slips.length);
  for (const { message } of diagnostics) assert.doesNotMatch(message, /[a-z]+ [a-z]+/);
});

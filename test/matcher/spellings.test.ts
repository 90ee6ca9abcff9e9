import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { explain } from '../../core/matcher/explain';
import { match, route } from '../../core/matcher/match';
import { checkProject } from '../../core/rules/check';
import { liveTable } from '../../core/tables/tables';
import { composed, fold } from '../../core/text/fold';
import { mayOccurIn } from '../../core/words/leads';
import { findWord } from '../../core/words/word-index';
import { wordKey } from '../../core/words/word-key';
import { projectOf, tableOf } from '../support/project';

/** A keyword, then by "|": its forms, what is only a guess at it, and other words. «» marks a span that is less than all. */
const CASES = [
  [
    'code review',
    'code-review|Code_Review|code reviews',
    'codereview|code reveiw',
    'code preview|code-review-bot',
  ],
  ['ops-mode', 'ops mode', 'opsmode', 'ops, mode'],
  [
    'commit',
    'commits|committed|commiting|«commit»/push',
    'comit|commmit|comited|re-commit|auto-commit|squash-committed|«commit»-and-push|add-and-commit',
    'committee|commitment|pre-commit|no-commit|commit-msg|git-auto-commit|auto-commit-action|comet',
  ],
  ['review', 'reviewing|reviewed', 'reveiw|erview|reveiwing|rereview', 'preview|reviewer|revue'],
  ['refactor', 'refactoring', 'refactro|re-factor|auto-refactor', 'reactor|refractor'],
  ['plan', 'plans|planned|planning', 'replan', 'plane|planes|planed|plant|planet|paln|planner'],
  ['verify', 'verifies|verified|verification', 'verfiy', 'versify'],
  ['optimize', 'optimise|optimising|optimization|optimisations', '', 'optimist'],
  ['migrate', 'migrating|migrations', '', 'migrant'],
  ['deploy', 'deployment', 'redeploy', 'employ|undeploy'],
  ['build', 'built', 'rebuilt|biuld', 'builder'],
  ['tests', 'test|testing', 'unit-test|e2e-tests', 'latest|my-test'],
  ['writing plans', 'write plan', 'write a plan|write some plans|write all the plans', ''],
  ['rollback', '', 'roll back|rolled back|roll-back|roll it back', 'roll\nback|roll the back'],
  ['set up', '', 'setup|set everything up', 'set it upright'],
  ['ci/cd', 'ci-cd|ci cd', 'cicd', ''],
  ['node.js', 'node js', 'nodejs', 'node'],
  ['테스트', '«테스팅»해줘', '«테스트»코드를', '테스트베드'],
  ['roll back', 'rolled back', 'rollback', ''],
  ['pr', 'PRs', '', 'pre'],
  ['new', '', '', 'news|renew'],
  ['search', '', '', 'research'],
  ['billing', '', '', 'bill'],
  ['trial', '', 'tiral', 'trail|trails'],
  ['compile', '', '', 'complies'],
  ['scrape', 'scraping', '', 'scrapping'],
  ['sha256', '', '', 'sha265'],
  ['v1-2', 'v1 2', '', 'v12'],
  [
    '코드 리뷰',
    '«코드를 리뷰»해줘|«코드 좀 리뷰»해줘|«코드좀 다시 리뷰»|코드-리뷰|코드 전체를 꼼꼼하게 리뷰|코드를 전체적으로 리뷰',
    '전체«코드리뷰»',
    '코드 프리뷰|코드를 고치고 리뷰',
  ],
  ['PR 리뷰', '«pr을 리뷰»해줘', '', ''],
  ['계획', '«계획»세워줘|«계획»수립해줘', '구현«계획»을|«계획»서를', '계획표'],
  ['점검', '«점검»해달라니까|«점검»전에', '재«점검»해라', '미점검|시점검사'],
  ['리뷰', '«리뷰»작업|«리뷰»다시해줘', '정밀«리뷰»해줘|셀프«리뷰»', '프리뷰|코드프리뷰|리뷰어'],
  ['머지', '', '', '나머지|그나머지는'],
  ['린트', '', '', '스프린트|블루프린트'],
  ['커밋', '«커밋»하고푸시해줘|«커밋»할거야', '«커밋»푸시해줘', '커밋메시지'],
  ['푸시', '«푸쉬»해줘', '커밋하고«푸시»해줘', ''],
  ['리팩토링', '리팩터링|«리펙토링»해줘', '', ''],
  ['배포', 's3«배포»해줘', '', '배포전략|택배포장'],
  ['배포해줘', '«배포해»주세요', '', ''],
];

const listed = (texts) => texts.split('|').filter(Boolean);
const plain = (marked) => marked.replace(/[«»]/g, '');
const SENSITIVE = { '.omao/oma-triggers.json': { sensitiveCommands: ['/x'] } };

/** The text that a trigger takes for its keyword. */
function taken(keyword, prompt, fields = {}, files = {}) {
  const triggers = [{ keywords: [keyword], command: '/x', topic: true, ...fields }];
  const table = liveTable(projectOf({ '.omao/triggers.json': { defaults: false, triggers }, ...files }));
  const [candidate] = match(table, prompt).candidates;
  return candidate && candidate.verdict.type !== 'mismatch'
    ? prompt.slice(candidate.span.start, candidate.span.end)
    : undefined;
}

for (const [keyword, forms, guesses, others] of CASES) {
  test(`spellings of ${keyword}`, () => {
    for (const marked of [...listed(forms), ...listed(guesses)]) {
      const [prompt, word] = [plain(marked), /«(.*)»/.exec(marked)?.[1] ?? marked];
      assert.equal(taken(keyword, prompt), word);
      assert.equal(
        taken(keyword, prompt, {}, SENSITIVE),
        listed(forms).includes(marked) ? word : undefined,
        prompt,
      );
      if (word !== keyword) assert.equal(taken(keyword, prompt, { exact: true }), undefined, prompt);
      assert.ok(mayOccurIn(fold(prompt).lower)(keyword), prompt);
    }
    for (const prompt of listed(others)) assert.equal(taken(keyword, prompt), undefined, prompt);
    assert.equal(taken(keyword, keyword.toUpperCase(), { exact: true }), keyword.toUpperCase());
  });
}

const commandFor = (table, prompt) => route(table, prompt)?.trigger.command;

test('a hint is found in its forms and at the head of a compound, as far as the trigger allows', () => {
  const fires = (fields) =>
    ['운영에', '운영서버에', 'servers'].map((hint) =>
      Boolean(
        route(
          tableOf({ keywords: ['shipit'], command: '/x', context_hints: ['운영', 'server'], ...fields }),
          `shipit, ${hint}`,
        ),
      ),
    );
  assert.deepEqual(fires({}), [true, true, true]);
  assert.deepEqual(fires({ exact: true }), [true, false, false]);
  const sensitive = projectOf({
    ...SENSITIVE,
    '.omao/triggers.json': { triggers: [{ keywords: ['shipit'], command: '/x', context_hints: ['운영'] }] },
  });
  assert.equal(route(liveTable(sensitive), 'shipit, 운영서버에'), undefined);
});

test('no spelling of a keyword supplies its own hint', () => {
  for (const [keyword, hint, prompt] of [
    ['eks-agentic', 'eks', 'eks agentic'],
    ['결제점검', '결제', '결제점검'],
    ['결제점검', '점검', '결제를 점검'],
    ['deploy', 'deployment', 'deployment'],
  ]) {
    const table = tableOf({ keywords: [keyword], command: '/x', context_hints: [hint] });
    assert.equal(match(table, prompt).candidates[0].verdict.type, 'missing-hint', prompt);
  }
});

test('a spelling that the table lists belongs to its own trigger, and check says so', () => {
  const triggers = [
    { keywords: ['test', '리뷰'], command: '/a' },
    { keywords: ['tests', '코드리뷰'], command: '/b' },
  ];
  const table = tableOf(...triggers);
  assert.deepEqual(
    ['test', 'tests', '리뷰', '코드리뷰'].map((prompt) => commandFor(table, prompt)),
    ['/a', '/b', '/a', '/b'],
  );
  assert.match(explain(table, 'tests').triggers[1].reason, /spelt as another keyword/);
  assert.deepEqual(duplicates(...triggers), ['warning']);
});

function duplicates(...triggers) {
  return checkProject(projectOf({ '.omao/triggers.json': { triggers } }))
    .filter(({ rule }) => rule === 'duplicate-keyword' || rule === 'unreachable-trigger')
    .map(({ severity }) => severity);
}

test('two spellings are a duplicate across triggers, unless the first is exact, and never within one', () => {
  const [first, second] = [
    { keywords: ['code review'], command: '/a' },
    { keywords: ['code-review'], command: '/b' },
  ];
  assert.deepEqual(duplicates(first, second), ['error']);
  assert.deepEqual(duplicates({ ...first, exact: true }, second), []);
  assert.deepEqual(
    duplicates({ keywords: ['code review', 'code-review', 'code reviews'], command: '/a' }),
    [],
  );
});

test('a higher layer takes a keyword in every separator', () => {
  const triggers = [{ keywords: ['ops mode'], command: '/team', context_hints: ['approved'] }];
  assert.equal(
    commandFor(liveTable(projectOf({ '.omao/triggers.json': { triggers } })), 'run ops-mode'),
    undefined,
  );
});

test('one slip in a longer coined word is read past, and the shortlist never drops what would be found', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'bkmptuz'), minLength: 5, maxLength: 9 });
  fc.assert(
    fc.property(letters, fc.nat(), fc.nat(2), (word, place, kind) => {
      const at = place % (word.length - 1);
      const slips = [word[at + 1] + word[at], word[at].repeat(2) + word[at + 1], word[at]];
      fc.pre(kind < 2 || word[at] === word[at + 1]);
      const typed = word.slice(0, at) + slips[kind] + word.slice(at + 2);
      assert.equal(findWord(word, `so ${typed}!`)[0]?.end, typed.length + 3);
      assert.ok(mayOccurIn(typed)(word));
      assert.deepEqual(findWord(word, `${word.slice(0, at)}x${word.slice(at + 1)}`), []);
    }),
    { seed: 12, numRuns: 1000 },
  );
});

test('what is found does not depend on the other keywords, and passes the shortlist', () => {
  const keywords = CASES.map(([keyword]) => keyword);
  const table = tableOf({ keywords, command: '/x' });
  const pieces = CASES.flatMap(([, ...texts]) => texts.flatMap(listed)).map(plain);
  const prompts = fc.array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', '', '-', '를 ')), {
    maxLength: 5,
  });
  fc.assert(
    fc.property(prompts, (parts) => {
      const text = fold(parts.flat().join('')).lower;
      const found = table.keywords.find(text);
      for (const keyword of keywords) {
        const places = findWord(wordKey(keyword), text);
        assert.deepEqual(found.get(wordKey(keyword)) ?? [], places);
        assert.ok(places.length === 0 || mayOccurIn(text)(keyword));
      }
    }),
    { seed: 13, numRuns: 200 },
  );
});

test('folding by runs gives what folding the whole gives', () => {
  const units = fc.constantFrom(
    'e',
    '\u0301',
    '\u0323',
    '가',
    '\u11a8',
    '\u1100',
    '\u1161',
    'ｶ',
    'ﾞ',
    '😀',
    '𝐀',
    ' ',
    'ﬁ',
  );
  fc.assert(
    fc.property(fc.string({ unit: units }), (text) => {
      assert.equal(fold(text).cased, text.normalize('NFKC'));
      assert.equal(composed(text + ' '.repeat(500)).trimEnd(), text.normalize().trimEnd());
    }),
    { seed: 14, numRuns: 1000 },
  );
  assert.equal(fold('한'.repeat(700).normalize('NFD')).lower, '한'.repeat(700));
});

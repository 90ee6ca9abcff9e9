import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { explain } from '../../core/matcher/explain';
import { match } from '../../core/matcher/match';
import { tableOf } from '../support/project';

const occurs = (keyword, prompt) =>
  match(tableOf({ keywords: [keyword], command: '/x' }), prompt).candidates.length > 0;

const CASES = [
  [
    'auto',
    ['auto', 'go AUTO!', '(auto)', "auto's", '**auto**', '_auto_', 'auto--now'],
    ['automobile', 'semiauto', 'autoé', 'auto2'],
  ],
  [
    'aidlc',
    ['aidlc로', 'aidlcを', '用aidlc做', '😀aidlc😀', 'ＡＩＤＬＣ', 'ai\u200bdlc'],
    ['aidlc-docs', 'aidlc_x', 'my-aidlc', 'x__aidlc'],
  ],
  ['ops-mode', ['ops‑mode', 'ｏｐｓ－ｍｏｄｅ'], ['devops-mode', 'ops-mode-v2']],
  [
    'feedback loop',
    ['feedback \t loop', 'feedback\r\nloop', 'feedback\u00a0loop'],
    ['feedback, loop', 'feedback looper'],
  ],
  ['c++', ['use c++', 'c++17'], ['abc++', 'cxx']],
  ['.py', ['all .py files'], ['happy', '.pyc']],
  ['a.*b', ['a.*b'], ['aXb']],
  ['İstanbul', ['istanbul', 'İSTANBUL'], []],
  [
    '자동조종',
    [
      '자동조종으로',
      '자동조종에서는',
      '자동조종까지만',
      '자동 조종',
      '자동조종'.normalize('NFD'),
      '자동조종ㄱㄱ',
      '자동조종켜줘',
      '자동조종으로진행해',
      '자동조종이요',
      '자동조종이니까',
    ],
    ['자동조종장치', '반자동조종', '자동조종사', '자동조종해제'],
  ],
  [
    '구축',
    [
      '구축해',
      '구축해줘',
      '구축해주세요',
      '구축하고',
      '구축합시다',
      '구축할',
      '구축했어',
      '구축해줄래요',
      '구축해주실래요',
      '구축하자',
      '구축시켜줘',
      '구축하려고',
      '구축해야돼',
      '구축해볼까',
      '구축해주시겠어요',
      '구축요청드립니다',
      '구축바랍니다',
      '구축받자',
      '구축해주세용',
      '구축해줭',
      '구축해주십쇼',
      '구축해주삼',
      '구축하셈',
      '구축쪽은',
    ],
    ['구축함대', '미구축', '구축하드', '구축물'],
  ],
  ['결제', ['결제 점검', '결제를'], ['결제한도', '결제할인', '결제일', '결제가격', '결제해지']],
  ['결제 점검', ['결제점검', '결제  점검을'], ['결제 점검표']],
  ['돌려', ['돌려줘', '돌려서', '돌려주세요', '돌려봐'], ['돌려막기']],
  ['PR 리뷰', ['pr리뷰 해줘', 'PR 리뷰'], ['APR 리뷰']],
  ['自動操縦', ['今すぐ自動操縦を始めて'], []],
  ['部署', ['请部署服务'], []],
];

for (const [keyword, found, notFound] of CASES) {
  test(`word boundaries of ${keyword}`, () => {
    assert.deepEqual(
      found.filter((prompt) => !occurs(keyword, prompt)),
      [],
    );
    assert.deepEqual(
      notFound.filter((prompt) => occurs(keyword, prompt)),
      [],
    );
  });
}

test('Latin keywords are found exactly where a plain regular expression finds them', () => {
  const text = (alphabet, maxLength) =>
    fc.string({ unit: fc.constantFrom(...alphabet), minLength: 1, maxLength });
  const keyword = fc
    .tuple(text('xz', 1), fc.constantFrom('', 'x', 'z', ' x', '-z'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(
      fc.uniqueArray(keyword, { minLength: 1, maxLength: 5 }),
      text('xxzz  -_,', 12),
      (keywords, prompt) => {
        const table = tableOf(...keywords.map((word) => ({ keywords: [word], command: '/x' })));
        const pattern = (word) =>
          new RegExp(`(?<![xz](-|_*))${word.replace(/[ -]/, '( +|[-_])')}(?!(-|_*)[xz])`);
        assert.deepEqual(
          match(table, prompt).candidates.map(({ row }) => row.trigger.keywords[0]),
          keywords.filter((word) => pattern(word).test(prompt)),
        );
      },
    ),
    { seed: 4, numRuns: 2000 },
  );
});

test('spans point at the keyword as it was typed, in any Unicode form', () => {
  const noise = fc.array(
    fc.constantFrom(
      '😀',
      'ﬁ',
      '㈜',
      '한글'.normalize('NFD'),
      'e\u0301',
      'İ',
      '\u200b',
      'ｶﾞ',
      'ㅋㅋ',
      'ㄱㅏ',
      '…',
      ' ',
    ),
  );
  const typed = fc.constantFrom('OPS-mode', 'ｏｐｓ－ｍｏｄｅ', '자동조종', '자동 조종'.normalize('NFD'));
  const table = tableOf({ keywords: ['ops-mode', '자동조종'], command: '/x' });
  fc.assert(
    fc.property(noise, typed, noise, (before, word, after) => {
      const prompt = `${before.join('')} ${word} ${after.join('')}`;
      const { start, end } = explain(table, prompt).triggers[0].keywordSpan;
      assert.equal(prompt.slice(start, end), word);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('the middle of a long prompt, which is searched another way, has the same occurrences', () => {
  const padding = `\n${'. '.repeat(1000)}\n`;
  const others = Array.from({ length: 500 }, (_, index) => `other${index}`);
  for (const [keyword, found, notFound] of CASES) {
    for (const keywords of [[keyword], [keyword, ...others]]) {
      const table = tableOf({ keywords, command: '/x' });
      assert.deepEqual(
        [...found, ...notFound].filter(
          (prompt) => match(table, padding + prompt + padding).candidates.length > 0,
        ),
        found,
      );
    }
  }
});

test('the examples of the manual are found, or not, as it says', () => {
  const section = readFileSync('docs/matching.md', 'utf8').split('## Words')[1];
  const rows = [...section.matchAll(/^\| `(.+?)` +\| `(.+?)` +\| (?:`(.+?)`)?/gm)];
  assert.ok(rows.length > 15);
  for (const [row, keyword, found, notFound = ''] of rows)
    assert.deepEqual([occurs(keyword, found), occurs(keyword, notFound)], [true, false], row);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { describeMention } from '../../core/mention/describe';
import { createJudge } from '../../core/mention/judge';
import { fold } from '../../core/text/fold';
import { judgeMarked } from './marked';

const SEEDED = { seed: 7, numRuns: 1500 };

for (const [prompt, explanation, region] of [
  ["Thanks. Don't run ⟦lint⟧ yet. Commit.", `negated by "Don't"`, "Don't run lint yet"],
  ['do it by hand instead of ⟦lint⟧', 'negated by "instead of"', 'do it by hand instead of lint'],
  ['⟦lint⟧ 돌리지 마', 'negated by "돌리지 마"', 'lint 돌리지 마'],
  ['先改代码, 不要运行⟦lint⟧', 'negated by "不要"', '先改代码, 不要运行lint'],
  ['⟦lint⟧ について教えて', 'talked about, not asked for ("について")', 'lint について教えて'],
  ['How does ⟦lint⟧ work?', 'asked about ("How")', 'How does lint work?'],
  ['⟦lint⟧ crashed', 'reported on ("crashed")', 'lint crashed'],
  ["I'll run ⟦lint⟧ next week", `left for later ("I'll")`, "I'll run lint next week"],
  ['she wrote: run ⟦lint⟧', 'part of text introduced by "wrote"', 'she wrote: run lint'],
  ['see\n```\n⟦lint⟧\n```\nok', 'inside a code block', '```\nlint\n```'],
  ['print "run ⟦lint⟧" twice', 'inside a quotation', '"run lint"'],
  ['open bin/⟦lint⟧.sh, please', 'part of a path or file name', 'bin/lint.sh'],
  ['open https://example.com/⟦lint⟧ now', 'part of a URL', 'https://example.com/lint'],
]) {
  test(`explains ${JSON.stringify(prompt)}`, () => {
    const mention = judgeMarked(prompt);
    assert.deepEqual([describeMention(mention.kind, mention.cue), mention.region], [explanation, region]);
  });
}

test('a topic is silenced by structure and refusals alone', () => {
  for (const prompt of [
    'what is ⟦redis⟧?',
    '⟦redis⟧ is not working',
    'stop the ⟦redis⟧ container',
    '⟦redis⟧가 느려',
    'is `⟦redis⟧` up?',
  ]) {
    assert.equal(judgeMarked(prompt, true), undefined, prompt);
  }
  for (const prompt of [
    'do NOT ⟦deploy⟧',
    '⟦배포⟧하지 마',
    "don't use ⟦redis⟧",
    '不要⟦部署⟧',
    '⟦デプロイ⟧しないで',
  ]) {
    assert.equal(judgeMarked(prompt, true)?.kind, 'negated', prompt);
  }
  assert.equal(judgeMarked('fix\n```\n⟦redis⟧\n```', true).kind, 'code');
  assert.equal(judgeMarked('open src/⟦redis⟧', true).kind, 'path');
});

const KEYWORDS = [
  ...[
    'c++',
    '.py',
    'ci/cd',
    'next.js',
    '/oma:cancel',
    'stop-oma',
    'cancel',
    'hook not firing',
    'what patterns',
  ],
  ...[
    'fix bug',
    '배포 중지',
    '왜 느려',
    'deploy',
    "don't ask",
    'error:',
    '<div>',
    '[urgent]',
    'why?',
    '"quoted"',
  ],
  ...['https://example.com', 'explain', 'skip', 'デプロイ', '不要', '$ make', '--force', '@team', 'a.b()'],
];
const HINTS =
  `prod config docs error test logs phase run start cluster script file review issue changes aws end-to-end
staging 단계 시작 진행 설정 문서 결제 오류 끝까지 플랫폼 本番 設定 集群`.split(/\s/);

test('a keyword is no cue against itself, and a bare list of words is a request', () => {
  const silent = KEYWORDS.flatMap((keyword) => [
    `⟦${keyword}⟧`,
    `run ⟦${keyword}⟧`,
    ...HINTS.flatMap((hint) => [`⟦${keyword}⟧, ${hint}`, `run ⟦${keyword}⟧, ${hint}`]),
    ...KEYWORDS.flatMap((other) => [`⟦${keyword}⟧, ${other}, prod`, `${other}, ⟦${keyword}⟧, prod`]).filter(
      (prompt) => !prompt.includes('$ make'),
    ),
  ]).filter((prompt) => judgeMarked(prompt));
  assert.deepEqual(silent, []);
});

function judgeAll(text, order = (spans) => spans) {
  const prompt = fold(text);
  const judge = createJudge(prompt).read;
  const spans = [...prompt.lower.matchAll(/lint/g)].map(({ index }) => ({ start: index, end: index + 4 }));
  return order(spans).map((span) => ({ span, mention: judge(span, false), length: prompt.lower.length }));
}

const pieces = fc.constantFrom(
  ..."lint lint lint run don't not what is the and or to if you I we off with config failed please".split(
    ' ',
  ),
  ...'를 가 랑 로 안 말고 돌려 줘 하지 마 실행 했어 뭐야 좀 を して 不要 的'.split(' '),
  ...['"', "'", '`', '```', '~~~', '“', '”', '<a-b>', '</a-b>', '<!--', '://', '/', '.', ',', '?', ':', '😀'],
  ...['\n', '\n\n', '\n> ', '\n$ x', '\n    ', '\nUser: ', '\n@@ ', '\n[INFO] ', 'Translate:\n'],
);
const soup = fc
  .array(fc.tuple(pieces, fc.constantFrom('', ' ', ' ')), { maxLength: 24, size: 'max' })
  .map((parts) => parts.flat().join(''));

test('any text gives regions that hold the keyword, and cues inside the prompt', () => {
  fc.assert(
    fc.property(soup, (text) => {
      for (const { span, mention, length } of judgeAll(text)) {
        if (!mention) continue;
        const { region, cue } = mention;
        assert.ok(
          region.start >= 0 && region.start <= span.start && span.end <= region.end && region.end <= length,
        );
        assert.ok(!cue || (cue.start >= 0 && cue.start < cue.end && cue.end <= length));
      }
    }),
    SEEDED,
  );
});

test('the order of asking changes no verdict', () => {
  const kinds = (results) => results.map(({ mention }) => mention?.kind);
  fc.assert(
    fc.property(soup, (text) => {
      assert.deepEqual(kinds(judgeAll(text, (spans) => spans.reverse())).reverse(), kinds(judgeAll(text)));
    }),
    SEEDED,
  );
});

test('nothing inside a fence counts, and a request after it does', () => {
  fc.assert(
    fc.property(soup, (text) => {
      const kinds = judgeAll(`see\n\`\`\`\n${text.replaceAll('`', '')}\n\`\`\`\nrun lint`).map(
        ({ mention }) => mention?.kind,
      );
      assert.equal(kinds.pop(), undefined);
      assert.ok(kinds.every((kind) => kind === 'code'));
    }),
    SEEDED,
  );
});

test('a request at the end is found after 100,000 mentions', () => {
  const results = judgeAll(`${"Don't run lint. ".repeat(100_000)}Fine, run lint`);
  assert.equal(results.pop().mention, undefined);
  assert.deepEqual([...new Set(results.map(({ mention }) => mention?.kind))], ['negated', 'repeated']);
});

test('a request in the middle of a long paste is found', () => {
  const log = '2026-01-02 03:04:05 INFO lint started\nsrc/lint/a.ts\n'.repeat(5000);
  const requests = judgeAll(`${log}\nplease run lint\n\n${log}`).filter(({ mention }) => !mention);
  assert.equal(requests.length, 1);
});

test('the shapes of lines are known far into a long prompt too', () => {
  const lead = 'step one\n'.repeat(1000);
  for (const line of ['INFO run ⟦lint⟧', 'ERROR: run ⟦lint⟧', '[warn] run ⟦lint⟧', '12:00:01 run ⟦lint⟧']) {
    assert.equal(judgeMarked(`${lead}${line}`)?.kind, 'pasted', line);
  }
  assert.equal(judgeMarked(`${lead}info run ⟦lint⟧`), undefined);
});

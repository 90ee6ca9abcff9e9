import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sandbox } from '../support/sandbox';

const box = sandbox();
const inKorean = (...args) => box.cli(args, { env: { LANG: 'ko_KR.UTF-8' } });

test('help is listed in a group', () => {
  const { stdout } = box.cli(['--help']);
  assert.match(stdout, /^Other:\n(?: .*\n)* {2}help \[command\]/m);
  assert.doesNotMatch(stdout, /^Commands:/m);
});

for (const command of ['', 'check', 'replay', 'mode', 'mode start']) {
  test(`the help of "oma-triggers ${command}" is Korean, and fits 80 columns`, () => {
    const { stdout } = inKorean(...command.split(' ').filter(Boolean), '--help');
    assert.match(stdout, /^사용법: oma-triggers/);
    assert.doesNotMatch(stdout, /^[A-Z][a-z]+:|choices:|default:|display help|output the/m);
    for (const line of stdout.split('\n'))
      assert.ok(line.length + (line.match(/[가-힣]/g)?.length ?? 0) <= 80, line);
  });
}

for (const [args, expected] of [
  ['chek', "오류: 알 수 없는 명령 'chek'\n(혹시 check인가요?)"],
  ['nregister', "오류: 알 수 없는 명령 'nregister'\n(혹시 register, unregister 중 하나인가요?)"],
  ['check --fixx', "오류: 알 수 없는 옵션 '--fixx'\n(혹시 --fix인가요?)"],
  ['import', "오류: 필수 인수 'file' 값이 없습니다."],
  ['check --format', "오류: '--format <format>' 옵션에 값이 필요합니다."],
  ['compile --check --force', "오류: '--check' 옵션과 '--force' 옵션은 함께 쓸 수 없습니다."],
  ['init a', "오류: 'init' 명령의 인수가 너무 많습니다. 최대 0개인데 1개를 받았습니다."],
  [
    'check --format xml',
    "오류: '--format <format>' 옵션에 'xml' 값은 쓸 수 없습니다. text, json, sarif, github 중에서 고르세요.",
  ],
  [
    'check --max-warnings x\u001b',
    "오류: '--max-warnings <count>' 옵션에 'x\\u001b' 값은 쓸 수 없습니다. 0 이상의 정수를 지정하세요.",
  ],
]) {
  test(`${JSON.stringify(args)} is refused in Korean`, () => {
    const { status, stderr } = inKorean(...args!.split(' '));
    assert.deepEqual([status, stderr], [2, `${expected}\n`]);
  });
}

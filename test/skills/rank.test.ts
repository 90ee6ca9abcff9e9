import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reportOnPrompt } from '../../core/tables/prompt-report';
import { rankSkills } from '../../core/skills/rank';
import { termsOf } from '../../core/skills/terms';
import { projectOf } from '../support/project';
import { sandbox } from '../support/sandbox';
import { GOOD, skillFiles, skillPath, skillText } from './support';

const FILES = skillFiles({
  'send-report':
    '주간 매출 리포트를 Excel 로 만들어 메일로 발송합니다. 단발성 요약만 보낼 때는 /send-summary 를 사용하세요.',
  'send-summary': '단발성 요약 텍스트를 슬랙으로 보냅니다. 짧게 공유할 때 사용합니다.',
  'db-migrate': 'Creates a database migration for a schema change. Not for backups.',
});
const ranked = (prompt, files = FILES) => rankSkills(projectOf(files), prompt).map(({ skill }) => skill.name);
const keys = (text) => termsOf(text).map(({ key }) => key);

test('forms of a word are one term', () => {
  const alike = [
    ['재고', '재고를', '재고에서는', '재고'.normalize('NFD')],
    ['디스플레이', '디스플레이를', '디스플레이에서'],
    ['환불', '환불합니다', '환불해줘', '환불할 때'],
    ['환불 접수', '환불접수를'],
    ['매출 리포트', '매출보고서를', 'sales reports'],
    ['Excel', 'Excel로', 'Excel 로', '엑셀은'],
    ['migrate', 'migrations', 'Migrating', '마이그레이션'],
    ['PR', 'pull requests'],
  ];
  for (const [first, ...others] of alike) {
    assert.notDeepEqual(keys(first), []);
    for (const other of others) assert.deepEqual(keys(other), keys(first), other);
  }
  assert.notDeepEqual(keys('로그인을'), keys('로그를'));
});

test('the likeliest skill comes first, in either language', () => {
  assert.equal(ranked('이번 주 매출 보고서 보내줘')[0], 'send-report');
  assert.equal(ranked('email the sales report')[0], 'send-report');
  assert.deepEqual(ranked('스키마를 바꿔야 해'), ['db-migrate']);
});

test('what a description hands over or rules out does not draw a prompt', () => {
  assert.deepEqual(ranked('단발성 요약'), ['send-summary']);
  assert.deepEqual(ranked('take a backup'), []);
});

test('commonplace words alone rank nothing', () => {
  assert.deepEqual(ranked('please create a poem'), []);
  assert.deepEqual(ranked(''), []);
});

test('a skill that the model is not shown is not ranked', () => {
  const files = {
    [skillPath('a')]: skillText('a', GOOD, 'disable-model-invocation: true\n'),
    [skillPath('group/b')]: skillText('b'),
    [`examples/${skillPath('c')}`]: skillText('c'),
    [skillPath('d')]: skillText('d', 'Does one thing.', 'when_to_use: For sales figures\n'),
  };
  assert.deepEqual(ranked('weekly sales', files), ['d']);
  assert.deepEqual(reportOnPrompt(projectOf(FILES), '/send-summary 매출').skills, []);
});

test('match shows the skills, and says that it is an estimate', () => {
  const box = sandbox(FILES);
  assert.match(
    box.cli(['match', '매출을 보여줘']).stdout,
    /\/send-report: "매출"\n.*lexical estimate.*real choice/,
  );
  const { command, skills, skillsNote } = JSON.parse(box.cli(['match', '--json', '매출을 보여줘']).stdout);
  assert.deepEqual([command, skills[0].name, skills[0].terms], [null, 'send-report', ['매출']]);
  assert.match(skillsNote, /lexical estimate/);
});

test('commands are ranked too, by their first line if they have no description', () => {
  const files = { ...FILES, '.claude/commands/team/rotate.md': '# Rotate the TLS certificates\n\nSteps.' };
  assert.deepEqual(ranked('our certificates expire', files), ['team:rotate']);
});

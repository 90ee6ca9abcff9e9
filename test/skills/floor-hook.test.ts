import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { refusalOfEdit, refusalOfWrite } from '../../hook/skill-judge';
import { replyIn } from '../hook/support';
import { sandbox, writeFiles } from '../support/sandbox';
import { GOOD, skillPath, skillText } from './support';

const SHORT = '리포트를 보냅니다.';
const change = (from, to, everywhere = false) => ({ from, to, everywhere });
const event = (tool_name, tool_input, cwd?) => ({
  hook_event_name: 'PreToolUse',
  tool_name,
  tool_input,
  cwd,
});

test('a Write needs readable front matter, a name and a description of 20 characters', () => {
  assert.equal(refusalOfWrite(skillText('a')), undefined);
  assert.match(refusalOfWrite(skillText('a', SHORT)), /Line 3: .*has 10 characters and needs at least 20/);
  assert.match(refusalOfWrite(`---\ndescription: ${GOOD}\n---\n`), /no "name"/);
  assert.match(
    refusalOfWrite('---\nname: a\n---\ndescription: in the body it does not count\n'),
    /no "description"/,
  );
  assert.match(refusalOfWrite(skillText('a', 'x'.repeat(200_000))), /which is the limit/);
  assert.match(refusalOfWrite('# Title\n'), /no front matter/);
  assert.match(refusalOfWrite(`\n${skillText('a')}`), /very start/);
  assert.match(refusalOfWrite(`---\nname: a\ndescription: ${GOOD}\n`), /never closed/);
  assert.match(refusalOfWrite(skillText('a', `"${GOOD}`)), /not valid YAML/);
  assert.match(refusalOfWrite(skillText('a', `"Sales --- ${GOOD}"`)), /ends the front matter/);
  assert.match(refusalOfWrite(skillText('a', 'Fixes bug #12 and others like it')), /9 characters.*comment/);
});

test('length is in characters of the parsed value', () => {
  for (const unit of ['가', '각'.normalize('NFD'), '🚀', 'a']) {
    assert.match(refusalOfWrite(skillText('a', `"  ${unit.repeat(19)}  "`)), /19 characters/);
    assert.equal(refusalOfWrite(skillText('a', unit.repeat(20))), undefined);
  }
  assert.match(
    refusalOfWrite(skillText('a', '>-\n                    short\n                    text')),
    /10 characters/,
  );
  assert.equal(refusalOfWrite(skillText('a', '|\n  Ten letters\n  and ten more')), undefined);
});

test('what Claude Code accepts is saved', () => {
  const text = skillText('a', 'Sends the report. Use when: finance asks', 'argument-hint: [week] [team]\n');
  assert.equal(refusalOfWrite(`\ufeff${text.replaceAll('\n', '\r\n')}`), undefined);
});

test('an Edit is judged by the file that it would leave', () => {
  const saved = skillText('a', 'Sends report report report now');
  assert.match(refusalOfEdit(saved, change('report report report ', '')), /9 characters/);
  assert.match(refusalOfEdit(saved, change('report ', '', true)), /9 characters/);
  assert.match(refusalOfEdit(saved, change('description:', 'summary:')), /no "description"/);
  assert.match(refusalOfEdit(saved, change('name: a', 'name: "a')), /not valid YAML/);
  assert.match(refusalOfEdit(saved, change('Sends report report report now', '$&')), /2 characters/);
  assert.match(
    refusalOfEdit(
      saved.replaceAll('\n', '\r\n'),
      change('a\ndescription: Sends report report', 'a\ndescription:'),
    ),
    /10 characters/,
  );
  assert.match(
    refusalOfEdit(skillText('a', 'Sends the team’s weekly report'), change(" team's weekly", '')),
    /16 characters/,
  );
  assert.match(refusalOfEdit('', change('', skillText('a', SHORT))), /10 characters/);
  assert.equal(refusalOfEdit(saved, change('Do the work.', 'description: x')), undefined);
  assert.equal(refusalOfEdit(saved, change('name: a\n', '')), undefined);
});

test('an Edit that the tool will refuse is left to it', () => {
  const saved = skillText('a', 'Sends report report report now');
  assert.equal(refusalOfEdit(saved, change('report ', '')), undefined);
  assert.equal(refusalOfEdit(saved, change('absent', '')), undefined);
});

test('an Edit that leaves the description alone passes, however bad the file', () => {
  for (const saved of [skillText('a', SHORT), skillText('a', '"never closed'), 'Do the work.\n'])
    assert.equal(refusalOfEdit(saved, change('Do the work.', 'Do more.')), undefined);
  assert.equal(refusalOfEdit(skillText('a', SHORT), change('name: a', 'name: b')), undefined);
  assert.match(refusalOfEdit(skillText('a', SHORT), change('리포트', '보고서')), /10 characters/);
});

test('only a skill file is judged', async () => {
  const box = sandbox();
  const skills = [
    skillPath('a'),
    'C:\\p\\.claude\\skills\\a\\SKILL.md',
    '/p/.claude/skills/b/../a/./SKILL.md',
    join(box.folder, 'config/skills/a/SKILL.md'),
  ];
  const others = [
    '/p/a.md',
    '/p/docs/SKILL.md',
    '/p/my.claude/skills/a/SKILL.md',
    '/p/.claude/skills/a/MY-SKILL.md',
    '/p/.claude/skills/a/templates/SKILL.md',
    7,
  ];
  box.env.CLAUDE_CONFIG_DIR = join(box.folder, 'config/');
  for (const file_path of [...skills, ...others]) {
    const { exitCode } = await replyIn(box, event('Write', { file_path, content: '' }));
    assert.equal(exitCode === 2, skills.includes(file_path), file_path);
  }
});

test("the hook exits 2 in a project without .omao/ and for the user's own skills", () => {
  const box = sandbox({ [skillPath('a')]: `\ufeff${skillText('a')}` });
  writeFiles(box.home, { [skillPath('a')]: skillText('a') });
  for (const folder of [box.root, box.home]) {
    const send = (old_string) =>
      box.hook(
        event('Edit', { file_path: join(folder, skillPath('a')), old_string, new_string: SHORT }, box.root),
      );
    const refused = send(GOOD);
    assert.deepEqual([refused.status, refused.stdout], [2, '']);
    assert.match(refused.stderr, /not saved[^]*10 characters/);
    const { status, stdout, stderr } = send('Do the work.');
    assert.deepEqual([status, stdout, stderr], [0, '', '']);
  }
});

test('a fault that the file silences is saved, and no other', () => {
  const text = (lines) => `---\n${lines}\ndescription: ${SHORT}\n---\n`;
  const silenced = text('name: a\n# oma-ignore skill-floor: It is only ever typed.');
  assert.equal(refusalOfWrite(silenced), undefined);
  assert.equal(refusalOfEdit(silenced, change(SHORT, 'Shorter.')), undefined);
  assert.match(refusalOfWrite(silenced.replace('name: a\n', '')), /no "name"/);
  assert.match(refusalOfWrite(text('name: a\n# oma-ignore skill-no-when: Another rule.')), /10 characters/);
});

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FRONT_MATTER_CASES } from '../skills/front-matter-cases';
import { skillPath, skillText } from '../skills/support';
import { sandbox } from '../support/sandbox';
import { hookInto, runClaude } from './support/claude';
import { useTool } from './support/turns';

const SHORT = '리포트를 보냅니다.';
const GOOD = '주간 매출 집계를 엑셀로 만들어 메일로 보냅니다. 정기 보고가 필요할 때 사용합니다.';
const PATH = skillPath('send-report');

/** Claude Code asks before any change below `.claude/`, so a second hook stands in for the user who agrees. */
async function play(files, turnsFor) {
  const box = sandbox(files);
  hookInto(box, ['PreToolUse']);
  const decision = {
    hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow' } },
  };
  const agree = { type: 'command', command: `echo '${JSON.stringify(decision)}'` };
  box.write({ '.claude/settings.json': { hooks: { PermissionRequest: [{ hooks: [agree] }] } } });
  const { sent } = await runClaude(box, 'Work on the skill.', { turns: turnsFor(join(box.root, PATH)) });
  return { box, sent };
}

const writing = (description) => (file_path) => [
  useTool('Write', { file_path, content: skillText('send-report', description) }),
];
const editing = (old_string, new_string) => (file_path) => [
  useTool('Read', { file_path }),
  useTool('Edit', { file_path, old_string, new_string }),
];

test('a Write of a vague skill is refused, and the model is told why', async () => {
  const { box, sent } = await play({}, writing(SHORT));
  assert.equal(existsSync(join(box.root, PATH)), false);
  assert.match(sent, /has 10 characters and needs at least 20/);
});

test('a good skill is saved', async () => {
  const { box } = await play({}, writing(GOOD));
  assert.equal(box.read(PATH), skillText('send-report', GOOD));
});

test('an Edit of the body alone passes', async () => {
  const { box } = await play(
    { [PATH]: skillText('send-report', SHORT) },
    editing('Do the work.', 'Ask first.'),
  );
  assert.match(box.read(PATH), /Ask first\./);
});

test('an Edit that guts the description of a CRLF file is refused', async () => {
  const saved = skillText('send-report', GOOD).replaceAll('\n', '\r\n');
  const { box, sent } = await play({ [PATH]: saved }, editing(`${GOOD}\n---`, `${SHORT}\n---`));
  assert.equal(box.read(PATH), saved);
  assert.match(sent, /has 10 characters/);
});

test('Claude Code reads front matter as we do', async () => {
  const files = FRONT_MATTER_CASES.map(([yaml], index) => [
    skillPath(`case-${index}`),
    `---\n${yaml}\n---\nBody\n`,
  ]);
  const { sent } = await runClaude(sandbox(Object.fromEntries(files)), 'hello');
  // Without a description, it shows the first line of the body.
  assert.deepEqual(
    FRONT_MATTER_CASES.map(([yaml], index) => [
      yaml,
      new RegExp(`^- case-${index}\\b.*?: (.*)$`, 'm').exec(sent)?.[1],
    ]),
    FRONT_MATTER_CASES.map(([yaml, description]) => [yaml, description || 'Body']),
  );
});

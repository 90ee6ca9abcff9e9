/** Help while writing tables, skills, agents and manifests, in `shop`. In any theme and language. */
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../support/sandbox';
import { applyFix, EDITOR, HOVER, PICK, showProblems, start } from '../support/screen';

const skill = (name, description) => `---\nname: ${name}\ndescription: ${description}\n---\nDo it.\n`;
const SALES = 'Sends the weekly sales report by email to the team. Use when asked for the sales report.';

export const writing = {
  async 'completion after /oma: offers the commands of the built-in triggers'(user) {
    const { box, page, press, reads, shot } = user;
    box.write({ 'shop/new.oma.yaml': 'plugin: new\ntriggers:\n  - keywords: [go-on]\n    command: ' });
    await start(user, 'shop/new.oma.yaml');
    await reads(EDITOR, 'go-on');
    await press('Control+End');
    await page.keyboard.type('/oma:', { delay: 50 });
    await reads('.suggest-widget', ['/oma:autopilot', '/oma:inception']);
    await shot('completion');
  },

  async 'a finding is silenced where it stands, and the reason is typed at once'(user) {
    const { isGone, reads, say, sees, shot, type } = user;
    await start(user, 'shop/.omao/triggers.json');
    await sees('.codelens-decoration a');
    const title = say('Silence {0} here, with a reason', 'sensitive-without-hints');
    await applyFix(user, '/oma:platform-bootstrap', title);
    await sees('.tab.dirty');
    await isGone('.statusbar-item', 'Ln 21,');
    await type('A sandbox');
    await reads(EDITOR, '"sensitive-without-hints": "A sandbox"');
    await shot('silenced');
  },

  async 'a new skill that sorts first is underlined, and the gap that its fix leaves is too'(user) {
    const { box, command, hover, reads, say, shot } = user;
    box.write({
      'shop/.claude/skills/send-report/SKILL.md': skill('send-report', SALES),
      'shop/.claude/skills/mail-report/SKILL.md': skill('mail-report', SALES.replace('the team', 'a team')),
    });
    await start(user, 'shop/.claude/skills/mail-report/SKILL.md');
    await user.sees('.squiggly-warning');
    await hover('Sends the weekly');
    await reads(HOVER, 'skill-overlap');
    await shot('skill-hover');
    const title = say('Add a sentence that points to {0}, for you to finish', '/send-report');
    await applyFix(user, 'Sends the weekly', title);
    await showProblems(user, '**/SKILL.md');
    await reads(
      '.markers-panel',
      say('The model is shown this placeholder as it stands. Say in its place when the skill applies.'),
    );
    await shot('placeholder');
    await command('View: Toggle Panel Visibility');
  },

  async 'an agent and a marketplace have quick fixes, and their findings follow the edit'(user) {
    const { box, isGone, reads, say } = user;
    const plugins = [{ name: 'tools', source: './', commands: ['extras'] }];
    box.write({
      'shop/.claude/agents/judge.md': '\n---\nname: judge\ndescription: Judges.\n---\n',
      'shop/.claude-plugin/marketplace.json': { name: 'shop', owner: { name: 'Shop' }, plugins },
      'shop/extras/tidy.md': 'Tidy up.\n',
    });
    await start(user, 'shop/.claude-plugin/marketplace.json');
    await applyFix(user, 'extras', say('Change to {0}', '"./extras"'));
    await reads(EDITOR, '"./extras"');
    await isGone('.squiggly-error');
    await start(user, 'shop/.claude/agents/judge.md');
    await user.sees('.squiggly-warning');
    await user.press('Delete');
    await isGone('.squiggly-warning');
  },

  async "from the user's own table, a command acts on the open project"(user) {
    const { box, input, ours, press, reads, say, sees, shot } = user;
    const triggers = [{ keywords: ['my-notes'], command: '/team:retro' }];
    writeFiles(box.config, { 'oma-triggers/triggers.json': { triggers } });
    await start(user, join(box.config, 'oma-triggers/triggers.json'));
    await sees('.codelens-decoration a');
    await ours('testPrompt');
    await input.fill('run my-notes');
    await reads(PICK, say('Suggests {0}', '/team:retro'), 0);
    await shot('user-table');
    await press('Escape');
    await ours('createTable');
    await sees('.view-line', 'new-cluster');
    assert.equal(existsSync(join(box.config, '.omao')), false);
  },
};

/** From no table to a test made of an ignored prompt, in `plain`. The tests run in order, in any theme and language. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { install, page as skill, TYPED_ONLY } from '../../catalogue/set-up';
import { called, said, shown, writeSession } from '../../stats/transcript';
import { EDITOR, PICK } from '../support/screen';

const COUNTS = 'suggested {0}, followed {1}';

export const drafting = {
  async 'Replay with no past prompt asks for no file, and outlives a reload'(user) {
    const { command, ours, page, say, sees, seesPreview } = user;
    const nothing = say('Claude Code has recorded no prompt in this project yet.');
    await sees('.activitybar a[aria-label^="OMA Triggers"]');
    await ours('replay');
    await seesPreview(nothing);
    await Promise.all([page.waitForEvent('load'), command('Developer: Reload Window')]);
    await seesPreview(nothing);
  },

  async 'Review outside git says so in plain words'({ command, ours, reads, say }) {
    await ours('reviewChanges');
    const refusal = '{0} is not a git repository, so there is no earlier version to compare with.';
    await reads('.notification-toast', say(refusal, 'plain'));
    await command('Clear All Notifications');
  },

  async "Create Table drafts the project's own skills"({ box, command, ours, reads, say, shot }) {
    box.write({
      'plain/.claude/skills/docsync/SKILL.md': skill('docsync', '', 'Use when asked to "sync the handbook".'),
      'plain/.claude/skills/hand-only/SKILL.md': skill('hand-only', TYPED_ONLY),
    });
    install(box, {
      billing: {
        'skills/tax-rates/SKILL.md': skill('', '', 'Looks up VAT for an invoice.'),
        'skills/currency-rounding/SKILL.md': skill(),
        'commands/publish.md': skill(),
      },
    });
    await command('View: Close All Editors');
    await ours('createTable');
    await reads(EDITOR, '["docsync", "sync the handbook"]');
    await reads('.notification-toast', `plain: ${say('Triggers drafted: {0}.', 1)}`);
    await shot('created');
  },

  async 'the checklist adds what is ticked'({ box, find, press, reads, row, say, shot }) {
    await find('.notification-toast .monaco-button', say('Draft More…')).click();
    await reads(PICK, ['/hand-only', say('The model may not call it'), '/billing:publish', '"go ahead"']);
    await row('/billing:currency-rounding').click();
    await shot('checklist');
    await press('Enter');
    await reads(EDITOR, '/billing:tax-rates');
    const { triggers } = JSON.parse(box.read('plain/.omao/triggers.json'));
    assert.deepEqual(
      triggers.map(({ command }) => command),
      ['/docsync', '/billing:publish', '/billing:tax-rates'],
    );
  },

  async 'the stats are shown, also after a reload'({ box, command, ours, page, say, seesPreview, shot }) {
    const asked = (prompt) => [said(prompt), shown('/docsync')];
    const rows = [
      ...asked('run docsync'),
      called('docsync'),
      ...asked('sync the handbook with the wiki by hand'),
      ...asked('docsync 돌려줘'),
      said('the invoice for March has the wrong VAT'),
      called('billing:tax-rates'),
    ];
    writeSession(box, 'one', rows, join(box.root, 'plain'));
    await ours('stats');
    await seesPreview(say(COUNTS, 3, 1));
    await Promise.all([page.waitForEvent('load'), command('Developer: Reload Window')]);
    await seesPreview(say(COUNTS, 3, 1));
    await shot('stats');
  },

  async 'a click on the counts turns an ignored prompt into a test'({ box, find, reads, row, say, shot }) {
    await find('.tab', 'triggers.json').click();
    await reads(EDITOR, say(COUNTS, 3, 1));
    await shot('lens');
    await find('.codelens-decoration a', say(COUNTS, 3, 1)).click();
    await reads(PICK, ['docsync 돌려줘', 'with the wiki', say('Show All Stats')]);
    await shot('ignored');
    await row('with the wiki').click();
    await reads(EDITOR, ['by hand', 'null']);
    assert.match(box.read('plain/.omao/triggers.test.yaml'), /by hand"\n +expect: null\n$/);
  },
};

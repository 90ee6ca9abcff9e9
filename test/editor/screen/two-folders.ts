/** What a user sees with `shop` and `ops` open. The tests run in order, in any theme and language. */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../support/folders';
import { backedUp } from '../support/profile';
import { EDITOR, HOVER, openFixesAt, PICK, showProblems, start } from '../support/screen';

const UNTIL_COMPILE = 'Until "compile" is run, the hook suggests {0}.';

export const twoFolders = {
  async 'a duplicate is underlined in both places, and the fix removes the one at hand'(user) {
    const { isGone, press, reads, say, sees, shot } = user;
    await start(user, 'shop/.omao/triggers.json');
    // Lenses move the lines.
    await sees('.codelens-decoration a');
    await openFixesAt(user, 'triage');
    await reads('.action-widget', [
      say('Remove the keyword {0}', '"triage"'),
      say('Silence {0} at the other place, with a reason', 'duplicate-keyword'),
    ]);
    await shot('other-side');
    await press('Enter');
    await isGone('.action-widget');
    await reads(EDITOR, ['["ops-mode"]', '["standup", "triage"]']);
  },

  async 'Test Prompt names its project, and says first that the table is not saved'(user) {
    const { input, ours, reads, say, shot } = user;
    await ours('testPrompt');
    await reads('.quick-input-titlebar', `shop: ${say('Test Prompt')}`);
    await input.fill('run triage');
    await reads(PICK, say('Until you save, the hook suggests {0}.', '/team:triage'), 0);
    await reads(PICK, say('Suggests {0}', '/team:standup'), 1);
    await shot('unsaved');
  },

  async "a built-in trigger's row opens its entry"(user) {
    const { input, reads, row, say, shot } = user;
    await input.fill('switch prod to `agenticops`');
    await row(say('built-in')).click();
    await reads(EDITOR, '"/oma:agenticops"');
    await shot('built-in');
  },

  async 'a hover says first where the hook answers otherwise'(user) {
    const { hover, reads, say, sees, shot } = user;
    await start(user, 'ops/ops.oma.yaml');
    await sees('.squiggly-error');
    await sees('.codelens-decoration a');
    await hover('page-me');
    await reads(HOVER, [say(UNTIL_COMPILE, '/ops:page'), 'page-me'], 0);
    await reads(HOVER, say('Does not fire on'));
    await shot('hover');
  },

  async 'the Triggers view lists what the hook still fires'({ find, openView, page, reads, say, shot }) {
    await openView();
    await find('.pane-body .monaco-list-row', /^shop$/).click();
    const rows = [
      `/ops:page ${say('not compiled yet')}`,
      `/ops:rotate ${say('still fires')}`,
      `/ops:backup ${say('still fires')}`,
    ];
    await reads('.sidebar', rows);
    await page.mouse.move(700, 600);
    await shot('view');
  },

  async 'the tab of a file that a checkout renamed does not count, even after a restart'(user) {
    const { box, command, isGone, ours, reads, sees, shot } = user;
    async function seesNoDuplicate() {
      await reads('.markers-panel', 'moved.oma.yaml', 0);
      await isGone('.markers-panel .monaco-list-row', 'duplicate-keyword');
      await isGone('.markers-panel .monaco-list-row', 'ops.oma.yaml');
    }
    git(box, 'ops', 'switch', 'moved');
    try {
      await sees('.tab .strikethrough');
      await showProblems(user, '*.oma.yaml');
      await seesNoDuplicate();
      await shot('renamed');
      await ours('restartServer');
      const moved = 'ops/moved.oma.yaml';
      box.write({ [moved]: box.read(moved).replace('; now', '; later') });
      await reads('.markers-panel', '; later');
      await seesNoDuplicate();
    } finally {
      git(box, 'ops', 'switch', '--discard-changes', 'main');
      await command('View: Toggle Panel Visibility');
    }
  },

  async 'a failed test leads with why its command lost, and a renamed case is renamed'(user) {
    const { box, command, find, reads, say, sees, shot } = user;
    await start(user, 'shop/.omao/triggers.test.yaml');
    await command('Test: Run All Tests');
    await reads('.test-error-content-widget', '/team:triage');
    await shot('failed-test');
    await start(user, 'ops/.omao/triggers.test.yaml');
    await command('Testing: Focus on Test Explorer View');
    await find('.test-explorer .monaco-list-row', /^ops/).locator('.monaco-tl-twistie').click();
    await reads('.test-explorer', 'Paging');
    await reads(EDITOR, say(UNTIL_COMPILE, '/ops:page'));
    await shot('passed-test');
    const path = join(box.root, 'ops/.omao/triggers.test.yaml');
    writeFileSync(path, readFileSync(path, 'utf8').replace('Paging', 'Only when urgent'));
    await sees('.test-explorer .monaco-list-row', 'Only when urgent');
  },

  async "Compile acts on the active file's project or asks, and names it"(user) {
    const { box, command, ours, press, reads, shot } = user;
    const compiled = () => readFileSync(join(box.root, 'ops/.omao/triggers.json'), 'utf8');
    const before = compiled();
    await start(user, 'shop/.omao/triggers.json');
    await ours('compile');
    await reads('.notification-toast', 'shop:');
    await shot('compile');
    await command('Clear All Notifications');
    await start(user);
    await ours('compile');
    await reads(PICK, 'ops', 0);
    await reads(PICK, 'shop', 1);
    await shot('choose-project');
    await press('Escape');
    assert.equal(compiled(), before);
  },

  async 'a pasted prompt keeps its first line break, and its project after a reload'(user) {
    const { box, command, find, ours, page, press, reads, row, say, sees, shot, status } = user;
    await start(user, 'ops/ops.oma.yaml');
    await ours('testPrompt');
    await reads('.quick-input-titlebar', 'ops:');
    await page.evaluate(() => navigator.clipboard.writeText('\nurgent: page-me'));
    await press('Control+V');
    await sees('.codelens-decoration', say('Suggests {0}', '/ops:page'));
    await sees('.editor-group-container.active .line-numbers', '2');
    await backedUp(box, 'urgent: page-me');
    await Promise.all([page.waitForEvent('load'), command('Developer: Reload Window')]);
    await status.waitFor();
    await sees('.codelens-decoration', say('Suggests {0}', '/ops:page'));
    await shot('reloaded');
    await find('.editor-actions .codicon-beaker').click();
    await reads(PICK, ['/ops:page', say('what happens now')], 0);
    await row('/ops:page').click();
    await reads(EDITOR, ['urgent: page-me', 'expect: "/ops:page"']);
    assert.doesNotMatch(readFileSync(join(box.root, 'shop/.omao/triggers.test.yaml'), 'utf8'), /page-me/);
  },

  async 'after Save as Test the box is empty, and a second save changes the case'(user) {
    const { box, input, isGone, ours, reads, row, say, shot } = user;
    await ours('testPrompt');
    await reads('.quick-input-titlebar', 'ops:');
    assert.equal(await input.inputValue(), '');
    await input.fill('page-me');
    await row(say('Save as Test')).click();
    await reads(PICK, say('what the test expects'));
    await shot('save-again');
    await row('/ops:page').click();
    await reads(EDITOR, 'prompt: page-me 4 expect: "/ops:page"');
    await isGone('.tab.dirty', 'triggers.test.yaml');
    assert.equal(
      readFileSync(join(box.root, 'ops/.omao/triggers.test.yaml'), 'utf8').match(/prompt:/g).length,
      2,
    );
  },

  async 'Format Document tidies a source'(user) {
    const { box, command, page, sees } = user;
    box.write({ 'ops/rough.oma.yaml': 'plugin:    rough\ntriggers:   [ ]   # none\n' });
    await start(user, 'ops/rough.oma.yaml');
    await sees('.view-line', 'rough');
    await command('Format Document');
    await page.waitForFunction(() =>
      document
        .querySelector('.editor-instance .view-lines')
        .textContent.replaceAll('\u00a0', ' ')
        .includes('triggers: [] # none'),
    );
  },
};

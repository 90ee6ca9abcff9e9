/** The walks through the product that `screenshots.ts` takes. Each step waits for what it should show. */
import { writeFiles } from '../../support/sandbox';

const PASTE = 'CI said:\n```\nstep triage failed\n```\nDo not start the standup.\nship-it to staging';

/** Without one, the diagnosis warns that Claude Code was not found. */
function leaveTraceOfClaudeCode(box) {
  writeFiles(box.config, { 'projects/p/s.jsonl': '{"sessionId":"s","version":"2.1.358"}\n' });
}

async function openTable({ status, openFile, openView, sees }) {
  await status.waitFor();
  await openFile('triggers.json');
  await sees('.squiggly-error');
  // VS Code drops its request for lenses when the editor loses focus.
  await sees('.codelens-decoration a');
  await openView();
  await sees('.pane-body .monaco-list-row', '/team:ship');
}

export async function overview(user) {
  const { box, command, hover, sees, shot, status } = user;
  leaveTraceOfClaudeCode(box);
  await openTable(user);
  await status.click();
  await sees('.pane-body .monaco-list-row', 'session-context');
  await command('Clear All Notifications');
  await command('View: Focus Active Editor Group');
  await hover('ship-it');
  await sees('.monaco-hover', 'staging');
  await shot('editor');
}

async function editing({ clickOn, command, find, openFile, press, sees, seesPreview, shot }) {
  await command('Go to Next Problem (Error');
  await press('Escape');
  await sees('.monaco-editor [class*="lightbulb"]');
  await press('Control+.');
  await sees('.action-widget .monaco-list-row.action');
  await shot('quick-fix');
  await press('Escape');
  await command('Show or Focus Hover');
  await sees('.monaco-hover a.code-link');
  await shot('finding');
  await find('.monaco-hover a.code-link').click();
  await seesPreview('duplicate-keyword');
  await shot('rule');
  await command('View: Close All Editors');
  await openFile('triggers.json');
  await clickOn('/team:standup');
  await press('Control+Space');
  await sees('.suggest-widget .monaco-list-row');
  await shot('completion');
  await press('Escape');
}

async function prompts({ find, input, ours, page, press, row, sees, shot }) {
  await ours('testPrompt');
  await sees('.quick-input-list .codicon-go-to-file');
  await input.pressSequentially('ship-it to staging, then run triage and `aidlc`');
  await row('/oma:aidlc-loop').waitFor();
  await shot('test-prompt');
  await page.evaluate((text) => navigator.clipboard.writeText(text), PASTE);
  await press('Control+A');
  await press('Control+V');
  await sees('.codelens-decoration', '/team:standup');
  await shot('multi-line');
  await find('.editor-actions .codicon-beaker').click();
  await row('/team:triage').waitFor();
  await shot('save-as-test');
  await press('Enter');
  await sees('.view-line', 'expect');
}

async function reviewing({ command, find, ours, row, sees, seesPreview, shot }) {
  await command('Test: Run All Tests');
  await sees('.codicon-testing-failed-icon');
  await command('Testing: Focus on Test Explorer View');
  await find('.test-explorer .monaco-tl-twistie.collapsed').click();
  await sees('.test-explorer .monaco-list-row', 'standup');
  await shot('tests');
  await command('View: Join All Editor Groups');
  await ours('reviewChanges');
  await row('main').click();
  await seesPreview('roll-out');
  await shot('review');
}

async function hook({ box, command, find, openView, ours, press, row, sees, seesPreview, shot, status }) {
  await command('View: Close Editor');
  await openView();
  await ours('chooseFeatures');
  await row('notify').waitFor();
  await shot('features');
  await press('Escape');
  const oma = { type: 'command', command: 'bash "/opt/.oma/hooks/user-prompt-submit.sh"' };
  writeFiles(box.config, { 'settings.json': { hooks: { UserPromptSubmit: [{ hooks: [oma] }] } } });
  await ours('register');
  await sees('.monaco-dialog-box');
  await shot('switch-over');
  await find('.monaco-dialog-box .monaco-button.secondary:not(:text("Cancel"))').click();
  await sees('.statusbar-item.warning-kind');
  await ours('doctor');
  await seesPreview('context_hints');
  await command('Clear All Notifications');
  await status.hover();
  await sees('.monaco-hover', 'context_hints');
  await shot('conflict');
}

/** The hook's state with several faults at once, and the way from each to its mending. */
export async function diagnosis(user) {
  const { box, command, find, openView, ours, press, row, sees, seesPreview, shot, status } = user;
  leaveTraceOfClaudeCode(box);
  await status.click();
  await openView();
  await sees('.pane-body .monaco-list-row', 'session-context');
  await command('Clear All Notifications');
  writeFiles(box.config, { 'oma-triggers/launch': '' });
  box.write({
    'shop/.claude/settings.local.json': { model: 'opus', disableAllHooks: true },
    'shop/.omao/triggers.local.json': {
      triggers: [{ keywords: ['go-live'], command: '/team:ship', hints: ['prod'] }],
    },
  });
  await sees('.pane-body .monaco-list-row', 'triggers.local.json:');
  await sees('.pane-body .monaco-list-row', 'settings.local.json:3');
  await ours('doctor');
  await seesPreview('disableAllHooks');
  await shot('doctor');
  await command('Clear All Notifications');
  await status.hover();
  await sees('.monaco-hover', 'disableAllHooks');
  await shot('tooltip');
  await find('.monaco-hover a', 'settings.local.json:3').click();
  await sees('.view-line', 'disableAllHooks');
  await status.click();
  await row('settings.local.json:3').waitFor();
  await shot('menu');
  await press('Escape');
}

export async function everything(user) {
  for (const part of [overview, editing, prompts, reviewing, hook]) await part(user);
}

export async function firstSteps(user) {
  const { command, find, openView, ours, page, press, row, sees, seesPreview, shot } = user;
  // In a narrower window VS Code leaves out the walkthrough's pictures.
  await page.setViewportSize({ width: 1500, height: 800 });
  await sees('.explorer-item', 'package.json');
  await openView();
  await sees('.welcome-view-content', 'Create Table');
  await shot('welcome');
  await command('Welcome: Open Walkthrough');
  await row('OMA Triggers').click();
  await sees('.getting-started-step', 'Register the hook');
  await seesPreview('context_hints');
  await shot('walkthrough');
  await ours('testPrompt');
  await row('Open in Editor').waitFor();
  await press('Escape');
  await find('.welcome-view-content .monaco-button', 'Create Table').click();
  await find('.welcome-view-content .monaco-button', 'Register Hook').click();
  await sees('.view-line', 'triggers');
  await sees('.pane-body .monaco-list-row', 'session-context');
  await shot('started');
}

export async function restricted(user) {
  await openTable(user);
  await user.ours('reviewChanges');
  await user.sees('.notification-toast', 'trusted');
  await user.shot('review');
  await user.find('.notification-toast .monaco-button').click();
  await user.find('.workspace-trust-editor .monaco-button', /^Trust/).click();
  await user.sees('.statusbar-item', 'topic');
  await user.command('View: Close All Editors');
  await user.ours('reviewChanges');
  await user.row('main').click();
  await user.seesPreview('roll-out');
  await user.shot('trusted');
}

export async function loneFile({ hover, openView, sees, shot }) {
  await sees('.squiggly-error');
  await openView();
  await sees('.pane-body .monaco-list-row', '/billing:invoices');
  await hover('invoice-run');
  await sees('.monaco-hover', '/billing:invoices');
  await shot('yaml');
}

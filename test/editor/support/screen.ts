/** What the tests that read the screen share. */
import { basename, resolve } from 'node:path';

export const HOVER = '.monaco-hover';
export const PICK = '.quick-input-list';
export const EDITOR = '.editor-group-container.active .monaco-editor';

/** Starts from an empty editor area, whatever the test before left behind. */
export async function start({ box, command, openFile, page, press, sees, status }, file?) {
  await status.waitFor();
  await press('Escape');
  const unsaved = page.locator('.tab.dirty');
  for (let left = await unsaved.count(); left > 0; left--) {
    await unsaved.first().click();
    await command('View: Revert and Close Editor');
    await unsaved.nth(left - 1).waitFor({ state: 'detached' });
  }
  await command('View: Close All Editors');
  if (!file) return;
  await openFile(resolve(box.root, file));
  await sees('.tab.active', basename(file));
}

export async function openFixesAt({ clickOn, press, sees }, text) {
  await sees('.squiggly-error, .squiggly-warning');
  await clickOn(text);
  // The request for the light bulb cancels one made by key.
  await sees('.monaco-editor [class*="lightbulb"]');
  await press('Control+.');
  await sees('.action-widget .monaco-list-row.action');
}

export async function applyFix(user, text, title) {
  await openFixesAt(user, text);
  // The menu takes no click until the mouse has moved over it.
  const { x, y } = await user.find('.action-widget .monaco-list-row', title).boundingBox();
  await user.page.mouse.move(x + 60, y + 10, { steps: 4 });
  await user.find('.action-widget .monaco-list-row', title).click();
  await user.isGone('.action-widget');
}

export async function showProblems({ command, find }, files) {
  await command('Problems: Focus on Problems View');
  const filter = find('.panel .viewpane-filter input, .panel .viewpane-filter-container input');
  // The list may take the focus just as the text goes in.
  while ((await filter.inputValue()) !== files) await filter.fill(files);
}

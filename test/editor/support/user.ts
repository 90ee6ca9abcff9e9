/** What a person does in the editor, with real keys and clicks. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { REPOSITORY } from '../../support/sandbox';

const PATIENCE = 60_000;

export function userOf(page, locale) {
  page.setDefaultTimeout(PATIENCE);
  const titles = JSON.parse(
    readFileSync(join(REPOSITORY, `package.nls${locale ? `.${locale}` : ''}.json`), 'utf8'),
  );
  const sentences =
    locale && JSON.parse(readFileSync(join(REPOSITORY, `l10n/bundle.l10n.${locale}.json`), 'utf8'));
  const find = (selector, text?) =>
    page.locator(selector, { hasText: text }).filter({ visible: true }).first();
  const input = page.locator('.quick-input-box input');
  const row = (text) => find('.quick-input-list .monaco-list-row', text);
  const status = page.locator('[id="oma-triggers.oma-triggers.hook"]');

  async function quickAccess(text, wanted) {
    await page.keyboard.press('F1');
    await input.fill(text);
    await row(wanted).click();
  }

  const command = (title) => quickAccess(`>${title}`, title);

  /** The middle of the first token of the editor that has `text`. */
  async function placeOf(text) {
    // The editor draws a line anew when its colours or findings arrive, and the token is then gone for a moment.
    for (;;) {
      const box = await find('.editor-instance .view-line span span', text).boundingBox();
      if (box) return [box.x + box.width / 2, box.y + box.height / 2];
    }
  }

  /** The lines of a widget that are on screen, without those that are scrolled or cut away. */
  const linesIn = (selector) =>
    find(selector).evaluate((widget) => {
      const lines = new Map();
      const walker = document.createTreeWalker(widget, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const range = document.createRange();
        range.selectNode(walker.currentNode);
        const [box] = range.getClientRects();
        if (!box || !document.elementsFromPoint(box.x + 1, box.y + box.height / 2).includes(widget)) continue;
        const middle = box.y + box.height / 2;
        const line = [...lines.keys()].find((other) => Math.abs(other - middle) < 6) ?? middle;
        lines.set(line, `${lines.get(line) ?? ''} ${walker.currentNode.textContent}`);
      }
      return [...lines].sort(([a], [b]) => a - b).map(([, text]) => text.replace(/\s+/g, ' ').trim());
    });

  /** Waits until the widget's visible lines, or else its line of that number, hold each of the texts. */
  async function reads(selector, texts, line?) {
    for (const deadline = Date.now() + PATIENCE; ; await setTimeout(100)) {
      const lines = await linesIn(selector);
      const shown = line === undefined ? lines.join(' ') : (lines[line] ?? '');
      const squeezed = (text) => text.replace(/\s/g, '');
      const missing = [texts].flat().find((text) => !squeezed(shown).includes(squeezed(text)));
      if (missing === undefined) return;
      assert.ok(Date.now() < deadline, `${missing} is not in:\n${lines.join('\n')}`);
    }
  }

  return {
    reads,
    /** One of our sentences, in the display language. */
    say: (message, ...values) =>
      (sentences?.[message] ?? message).replace(/\{(\d)\}/g, (_, index) => values[index]),
    isGone: (selector, text?) => find(selector, text).waitFor({ state: 'hidden' }),
    type: (text) => page.keyboard.insertText(text),
    find,
    input,
    row,
    status,
    press: (key) => page.keyboard.press(key),
    sees: (selector, text?) => find(selector, text).waitFor(),
    /** One of VS Code's own commands, by its title. */
    command,
    /** One of ours, by its id, under the title of the display language. */
    ours: (id) => command(`OMA Triggers: ${titles[`command.${id}`]}`),
    openFile: (path) => quickAccess(path, basename(path)),
    openView: () => find('.activitybar a[aria-label^="OMA Triggers"]').click(),
    hover: async (text) => page.mouse.move(...(await placeOf(text)), { steps: 4 }),
    clickOn: async (text) => page.mouse.click(...(await placeOf(text))),
    seesPreview: (text) =>
      page
        .frameLocator('iframe.webview.ready:visible')
        .frameLocator('#active-frame')
        .getByText(text)
        .first()
        .waitFor(),
  };
}

/** What a person does in the editor, with real keys and clicks. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from '../../support/sandbox';

export function userOf(page, locale) {
  const titles = JSON.parse(
    readFileSync(join(REPOSITORY, `package.nls${locale ? `.${locale}` : ''}.json`), 'utf8'),
  );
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
    const { x, y, width, height } = await find('.editor-instance .view-line span span', text).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  return {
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
    openFile: (name) => quickAccess(name, name),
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

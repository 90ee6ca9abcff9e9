/** Uses the packaged extension as a person would, and saves what they see: `screenshots.ts <folder> [tour…]`. */
import { join, resolve } from 'node:path';
import { sandbox } from '../support/sandbox';
import { startCodeServer } from './support/code-server';
import { createFolders } from './support/folders';
import { userOf } from './support/user';
import { packageExtension } from './support/vsix';
import * as tours from './support/tours';

const theme = (name) => ({ settings: { 'workbench.colorTheme': name } });
const [DARK, LIGHT] = [theme('Dark Modern'), theme('Light Modern')];

const TOURS = {
  readme: { tour: tours.overview, target: 'shop', ...DARK, viewport: { width: 1280, height: 720 } },
  dark: { tour: tours.everything, target: 'shop', ...DARK },
  light: { tour: tours.everything, target: 'shop', ...LIGHT },
  korean: { tour: tours.everything, target: 'shop', ...LIGHT, locale: 'ko' },
  'diagnosis-dark': { tour: tours.diagnosis, target: 'shop', ...DARK },
  'diagnosis-light': { tour: tours.diagnosis, target: 'shop', ...LIGHT },
  'diagnosis-korean': { tour: tours.diagnosis, target: 'shop', ...LIGHT, locale: 'ko' },
  'new-user': { tour: tours.firstSteps, target: 'plain', ...LIGHT, viewport: { width: 1500, height: 800 } },
  restricted: { tour: tours.restricted, target: 'shop', ...DARK, restricted: true },
  'no-folder': { tour: tours.loneFile, file: 'billing/billing.oma.yaml', ...DARK },
};

async function takeTour(vsix, folder, name, { tour, target, file, ...options }) {
  const box = sandbox();
  createFolders(box);
  const { page, open, close } = await startCodeServer(box, vsix, options);
  const shot = (title) =>
    page.screenshot({ path: join(folder, `${name}-${title}.png`), animations: 'disabled' });
  try {
    await open(target && join(box.root, target), file && { openFile: join(box.root, file) });
    await tour({ ...userOf(page, options.locale), page, box, shot });
  } catch (error) {
    console.error(`${name}: ${error.stack}`);
    await shot('failed');
    process.exitCode = 1;
  } finally {
    await close();
  }
}

async function main([folder, ...chosen]) {
  if (!folder) throw new Error('Give the folder for the screenshots.');
  const vsix = packageExtension();
  for (const name of chosen.length > 0 ? chosen : Object.keys(TOURS)) {
    await takeTour(vsix, resolve(folder), name, TOURS[name]);
  }
}

void main(process.argv.slice(2));

/** Uses the packaged extension as a person would, and saves what they see: `screenshots.ts <folder> [tour…]`. */
import { join, resolve } from 'node:path';
import { drafting } from './screen/drafting';
import { twoFolders } from './screen/two-folders';
import { writing } from './screen/writing';
import * as tours from './support/tours';
import { visit } from './support/visit';
import { packageExtension } from './support/vsix';

const theme = (name) => ({ settings: { 'workbench.colorTheme': name } });
const [DARK, LIGHT] = [theme('Dark Modern'), theme('Light Modern')];

const inEachLook = (name, tour, target) => ({
  [`${name}-dark`]: { tour, target, ...DARK },
  [`${name}-light`]: { tour, target, ...LIGHT },
  [`${name}-korean`]: { tour, target, ...LIGHT, locale: 'ko' },
});

const TOURS = {
  readme: { tour: tours.overview, target: 'shop', ...DARK, viewport: { width: 1280, height: 720 } },
  ...inEachLook('main', tours.everything, 'shop'),
  ...inEachLook('diagnosis', tours.diagnosis, 'shop'),
  ...inEachLook('two', Object.values(twoFolders), 'two.code-workspace'),
  ...inEachLook('drafting', Object.values(drafting), 'plain'),
  ...inEachLook('writing', Object.values(writing), 'shop'),
  'new-user': { tour: tours.firstSteps, target: 'plain', ...LIGHT },
  restricted: { tour: tours.restricted, target: 'shop', ...DARK, restricted: true },
  'no-folder': { tour: tours.loneFile, file: 'billing/billing.oma.yaml', ...DARK },
};

function takeTour(vsix, folder, name, { tour, ...options }) {
  return visit(vsix, options, async (user) => {
    const shot = (title) =>
      user.page.screenshot({ path: join(folder, `${name}-${title}.png`), animations: 'disabled' });
    for (const part of [tour].flat()) {
      try {
        await part({ ...user, shot });
      } catch (error) {
        console.error(`${name}: ${error.stack}`);
        await shot(`failed-${part.name.replace(/\W+/g, '-').slice(0, 40)}`);
        process.exitCode = 1;
      }
    }
  });
}

async function main([folder, ...chosen]) {
  if (!folder) throw new Error('Give the folder for the screenshots.');
  const vsix = packageExtension();
  for (const name of chosen.length > 0 ? chosen : Object.keys(TOURS)) {
    await takeTour(vsix, resolve(folder), name, TOURS[name]);
  }
}

void main(process.argv.slice(2));

/** Runs the given windows of the editor suite, or all, each in a real editor with the packaged VSIX installed. */
import { buildSync } from 'esbuild';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { REPOSITORY, sandbox } from '../support/sandbox';
import { drafting } from './screen/drafting';
import { twoFolders } from './screen/two-folders';
import { writing } from './screen/writing';
import { CODE_SERVER, runInCodeServer } from './support/code-server';
import { runInElectron } from './support/electron';
import { createFolders } from './support/folders';
import { firstSteps } from './support/tours';
import { visit } from './support/visit';
import { packageExtension } from './support/vsix';

/** By their file in `windows/`. `target` is what the window opens. */
const WINDOWS = {
  workspace: { target: 'all.code-workspace' },
  'no-folder': {},
  restricted: { target: 'shop', restricted: true },
  korean: { target: 'shop', locale: 'ko' },
};

/** These click and type, and read what is on screen. They need code-server. */
const SCREENS = {
  'two-folders': { target: 'two.code-workspace', tests: twoFolders },
  drafting: { target: 'plain', tests: drafting },
  writing: { target: 'shop', tests: writing },
  newcomer: {
    target: 'plain',
    tests: { 'a newcomer gets from the welcome view to a working table': firstSteps },
  },
};

async function runScreen(vsix, { tests, ...options }) {
  const results = { passed: 0, failed: 0 };
  await visit(vsix, options, async (user) => {
    for (const [name, body] of Object.entries(tests)) {
      try {
        await body({ ...user, shot() {} });
        results.passed++;
        console.log(`✔ ${name}`);
      } catch (error) {
        results.failed++;
        const path = join(mkdtempSync(join(tmpdir(), 'oma-screen-')), 'failed.png');
        await user.page.screenshot({ path });
        console.log(`✖ ${name}\n${error.stack}\nThe screen: ${path}`);
      }
    }
  });
  return results;
}

async function runWindow(vsix, name, { target, ...options }) {
  const box = sandbox();
  createFolders(box);
  const resultsFile = join(box.folder, 'results.json');
  const setting = {
    root: box.root,
    config: box.config,
    repository: REPOSITORY,
    node: process.execPath,
    resultsFile,
    vsix,
  };

  /** Only code inside the extension's folder shares its `vscode` object, and so can watch its widgets. */
  function addSuite(extension) {
    const outfile = join(extension, 'suite.js');
    buildSync({
      entryPoints: [join(__dirname, 'windows', `${name}.ts`)],
      outfile,
      bundle: true,
      platform: 'node',
      external: ['vscode'],
      // A window imports its suites only for their effects, which the manifest says that our files lack.
      ignoreAnnotations: true,
      define: { SETTING: JSON.stringify(setting) },
    });
    return outfile;
  }

  const run = CODE_SERVER ? runInCodeServer : runInElectron;
  await run(box, vsix, { ...options, target: target && join(box.root, target), addSuite }).catch(
    console.error,
  );
  if (existsSync(resultsFile)) return JSON.parse(readFileSync(resultsFile, 'utf8'));
  console.log(`✖ ${name}: the editor ended before the suite did`);
  return { passed: 0, failed: 1 };
}

async function main(chosen) {
  const vsix = packageExtension();
  let [passed, failed] = [0, 0];
  for (const name of chosen.length > 0 ? chosen : Object.keys({ ...WINDOWS, ...SCREENS })) {
    if ((SCREENS[name] ?? WINDOWS[name].restricted) && !CODE_SERVER) {
      console.log(`\n${name}: skipped, as it needs code-server`);
      continue;
    }
    console.log(`\n${name}`);
    const results = await (SCREENS[name]
      ? runScreen(vsix, SCREENS[name])
      : runWindow(vsix, name, WINDOWS[name]));
    passed += results.passed;
    failed += results.failed;
    if (results.passed + results.failed === 0) throw new Error(`${name} ran no test.`);
  }
  console.log(`\n${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
}

void main(process.argv.slice(2));

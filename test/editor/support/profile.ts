/** An editor's own folders, inside a sandbox. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { writeFiles } from '../../support/sandbox';

const QUIET = {
  'chat.disableAIFeatures': true,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.openRepositoryInParentFolders': 'never',
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  // An editor or a preview that has just opened may take the focus late, which would close the Command Palette.
  'workbench.quickOpen.closeOnFocusLost': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/**
 * VS Code takes a display language only from a language pack, and those come from a marketplace.
 * This one is empty: VS Code's own words stay English, and extensions are told to speak `locale`.
 */
function emptyLanguagePack(userData, locale) {
  const pack = {
    hash: 'empty',
    label: locale,
    extensions: [{ extensionIdentifier: { id: 'test.empty-language-pack' }, version: '1.0.0' }],
    translations: { vscode: join(userData, 'main.i18n.json') },
  };
  return { 'main.i18n.json': { contents: {} }, 'languagepacks.json': { [locale]: pack } };
}

const userDataOf = (box) => join(box.folder, 'user-data');

/** A browser cannot save as it reloads, so unsaved text survives only once the editor has made its backup. */
export async function backedUp(box, text) {
  const isThere = () =>
    readdirSync(userDataOf(box), { recursive: true, withFileTypes: true })
      .filter(({ name, parentPath }) => /Backups.*untitled$/.test(parentPath) && !name.includes('.'))
      .some(({ name, parentPath }) => readFileSync(join(parentPath, name), 'utf8').includes(text));
  for (const deadline = Date.now() + 60_000; !isThere(); await setTimeout(200))
    assert.ok(Date.now() < deadline, 'The editor made no backup.');
}

export function profileIn(box) {
  const [userData, extensions] = [userDataOf(box), join(box.folder, 'extensions')];
  return {
    args: ['--user-data-dir', userData, '--extensions-dir', extensions],
    configure({ settings, locale }) {
      writeFiles(userData, {
        'User/settings.json': { ...QUIET, ...settings },
        ...(locale && emptyLanguagePack(userData, locale)),
      });
    },
    installedFolder: () =>
      join(
        extensions,
        readdirSync(extensions).find((name) => name.startsWith('oma-triggers')),
      ),
  };
}

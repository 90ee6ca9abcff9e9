/** Runs inside the editor's extension host, where node:test cannot: it reports only when its process ends. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { commands, window, workspace } from 'vscode';
import { forgetWidgets } from './widgets';

/** Filled in by the launcher. */
export const setting = SETTING;

const PATIENCE = 60_000;
const tests = [];

export function test(name, body) {
  tests.push({ name, body });
}

/** Repeats `attempt` until it no longer throws. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}

/** Waits for `look` to give something. */
export function found(look) {
  return eventually(async () => {
    const value = await look();
    assert.ok(value, `Nothing came of ${look}`);
    return value;
  });
}

async function tidy() {
  await commands.executeCommand('workbench.action.closeQuickOpen');
  for (const document of workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await window.showTextDocument(document);
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await window.tabGroups.close(window.tabGroups.all.flatMap(({ tabs }) => tabs));
  forgetWidgets();
}

export async function run() {
  assert.equal(
    process.env.CLAUDE_CONFIG_DIR,
    setting.config,
    'The editor must not see the real Claude Code settings.',
  );
  const results = { passed: 0, failed: 0 };
  for (const { name, body } of tests) {
    const hung = setTimeout(3 * PATIENCE, undefined, { ref: false }).then(() =>
      assert.fail('It never ended.'),
    );
    try {
      await Promise.race([body(), hung]);
      results.passed++;
      console.log(`✔ ${name}`);
    } catch (error) {
      results.failed++;
      console.log(`✖ ${name}\n${error.stack ?? error}`);
    }
    await tidy();
  }
  writeFileSync(setting.resultsFile, JSON.stringify(results));
}

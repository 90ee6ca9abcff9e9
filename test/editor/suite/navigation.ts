import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Position, Uri, window, workspace } from 'vscode';
import { execute, hoverAt, open, rangeOf, SOURCE, TABLE, uriOf } from '../support/editing';
import { eventually, found, setting, test } from '../support/runner';
import { widgets } from '../support/widgets';

test('hovering a keyword previews prompts, in JSON and YAML', async () => {
  assert.match(await hoverAt((await open(TABLE)).document, 'ship-it'), /staging/);
  assert.match(await hoverAt((await open(SOURCE)).document, 'invoice-run'), /\/billing:invoices/);
});

test('completion offers the commands that exist, and the fields', async () => {
  const { document } = await open(TABLE);
  const offered = async (text) => {
    const at = rangeOf(document, text).start.translate(0, 1);
    const { items } = await execute('vscode.executeCompletionItemProvider', document.uri, at);
    return items.map(({ label }) => label.label ?? label).join(' ');
  };
  assert.match(await offered('"/team:ship"'), /\/team:retro/);
  assert.match(await offered('"priority"'), /context_required/);
});

test("completion offers the user config's fields", async () => {
  const config = Uri.file(join(setting.config, 'oma-triggers/config.json'));
  await workspace.fs.writeFile(config, Buffer.from('{ "" }'));
  await window.showTextDocument(config);
  await eventually(async () => {
    const { items } = await execute('vscode.executeCompletionItemProvider', config, new Position(0, 3));
    assert.match(items.map(({ label }) => label.label ?? label).join(' '), /allowCommands|defaults/);
  });
  await workspace.fs.delete(config);
});

test('Go to Definition leads from a command to its file', async () => {
  const { document } = await open(TABLE);
  const [target] = await execute(
    'vscode.executeDefinitionProvider',
    document.uri,
    rangeOf(document, 'team:ship').start,
  );
  assert.equal((target.targetUri ?? target.uri).path, uriOf('shop/.claude/commands/team/ship.md').path);
});

test('the outline lists the triggers', async () => {
  const { document } = await open(TABLE);
  const names = (symbols) => symbols.flatMap(({ name, children }) => [name, ...names(children)]);
  assert.ok(
    names(await execute('vscode.executeDocumentSymbolProvider', document.uri)).includes('/team:standup'),
  );
});

test('a code lens gives the rank, and its "Test" opens Test Prompt on a prompt that fires', async () => {
  const { document } = await open(TABLE);
  const lenses = (await execute('vscode.executeCodeLensProvider', document.uri, 20)).map(
    ({ command }) => command,
  );
  assert.match(lenses[0].title, /1/);
  const { command, arguments: args } = lenses.find(({ title }) => /Test/.test(title));
  await execute(command, ...args);
  const pick = await found(() => widgets.picks[0]);
  await eventually(() => assert.match(pick.items[0].label, /Suggests \/team:ship/));
});

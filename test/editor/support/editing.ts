import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commands, extensions, languages, Range, Uri, window, workspace } from 'vscode';
import { eventually, found, setting } from './runner';
import { answers, linesOf, widgets } from './widgets';

export const TABLE = 'shop/.omao/triggers.json';
export const SOURCE = 'billing/billing.oma.yaml';

export const extension = extensions.getExtension('oma-triggers.oma-triggers');
export const execute = commands.executeCommand;
export const uriOf = (path) => Uri.file(join(setting.root, path));
export const onDisk = (path) => readFileSync(uriOf(path).fsPath, 'utf8');

export async function open(path) {
  const editor = await window.showTextDocument(uriOf(path));
  await found(() => window.activeTextEditor?.document === editor.document);
  return editor;
}

export function rangeOf(document, text) {
  const start = document.getText().indexOf(text);
  assert.notEqual(start, -1, `${text} is not in the document`);
  return new Range(document.positionAt(start), document.positionAt(start + text.length));
}

export async function replace(editor, before, after) {
  assert.ok(await editor.edit((edit) => edit.replace(rangeOf(editor.document, before), after)));
}

const findingsOf = (uri, rule) => languages.getDiagnostics(uri).filter(({ code }) => code?.value === rule);
export const finding = (uri, rule) => found(() => findingsOf(uri, rule)[0]);
export const noFinding = (uri, rule) => eventually(() => assert.deepEqual(findingsOf(uri, rule), []));

export async function hoverAt(document, text) {
  const { start } = rangeOf(document, text);
  const [hover] = await found(async () => {
    const hovers = await execute('vscode.executeHoverProvider', document.uri, start.translate(0, 1));
    return hovers.length > 0 && hovers;
  });
  return hover.contents.map(({ value }) => value).join('\n');
}

export const viewShows = (id, pattern) =>
  eventually(async () =>
    assert.match((await linesOf(widgets.trees[`omaTriggers.${id}`])).join('\n'), pattern),
  );

/** Answers the next list or question with the choice whose label matches. */
export function willChoose(pattern) {
  answers.push((choices) => choices.find((choice) => pattern.test(choice.label ?? choice)));
}

/** Types into Test Prompt, and waits until its rows, as lines of `label description`, match. */
export async function answerTo(prompt, pattern) {
  if (widgets.picks.length === 0) await execute('omaTriggers.testPrompt');
  const pick = await found(() => widgets.picks.at(-1));
  pick.value = prompt;
  const rows = () => pick.items.map(({ label, description = '' }) => `${label} ${description}`).join('\n');
  await eventually(() => assert.match(rows(), pattern));
  return pick;
}

export function reportShows(title, pattern) {
  return eventually(async () => {
    assert.ok(window.tabGroups.all.some(({ tabs }) => tabs.some(({ label }) => label.includes(title))));
    assert.match(
      (await workspace.openTextDocument(Uri.parse(`oma-triggers:/${title}.md`))).getText(),
      pattern,
    );
  });
}

/** Test Prompt for one line: the answer follows each key. */
import { t } from '@vscode/l10n';
import { env, QuickPickItemKind, window, type QuickPickItem } from 'vscode';
import { messageOf } from '../../core/errors';
import { TestPrompt, type TestPromptParams, type TestPromptResult } from '../../server/protocol';
import type { Server } from '../server';
import { label, reveal, showFailure } from '../widgets';
import { skillLines, summaryLabel, verdictLine, type AnswerLine } from './answer';
import { saveAsTest } from './save-as-test';
import type { PromptEditors } from './scratch-editor';

interface Item extends QuickPickItem {
  readonly run?: () => Promise<unknown>;
}

/** A key or an input method changes only a few characters at once, wherever the cursor is. */
function looksPasted(before: string, after: string): boolean {
  let start = 0;
  while (start < after.length && before[start] === after[start]) start++;
  return !before.endsWith(after.slice(start + 4));
}

function jumpItem({ location, ...line }: AnswerLine): Item {
  return { ...line, run: location && (() => reveal(location)) };
}

function answerItems(result: TestPromptResult): Item[] {
  const verdicts = result.triggers.map(verdictLine).map(jumpItem);
  const summary = { label: summaryLabel(result), detail: result.note && label(result.note) };
  const head = result.command ? [{ ...verdicts.shift(), ...summary }] : [summary];
  return [...head, ...verdicts, ...skillLines(result).map(jumpItem)];
}

/** An input box flattens pasted lines, and without its line breaks a log or a code block reads as a request. */
async function withPastedLines(value: string): Promise<string | undefined> {
  const pasted = (await env.clipboard.readText()).trim();
  if (!pasted.includes('\n')) return undefined;
  const flattened = [' ', '']
    .map((gap) => pasted.replace(/\r?\n/g, gap))
    .find((text) => value.includes(text));
  return flattened && value.replace(flattened, () => pasted);
}

export function showPromptPick(
  server: Server,
  editors: PromptEditors,
  { prompt, uri }: TestPromptParams,
): void {
  const pick = window.createQuickPick<Item>();
  pick.title = t('Test Prompt');
  pick.placeholder = t('Type a prompt as you would in Claude Code');
  pick.value = prompt;
  // The items answer the text, they are not a search for it. VS Code has this switch but not yet its type.
  Object.assign(pick, { sortByLabel: false });
  let previous = prompt;

  function actionItems(canSave: boolean): Item[] {
    const save = {
      label: `$(beaker) ${t('Save as Test')}`,
      run: () => saveAsTest(server, { prompt: pick.value, uri }),
    };
    const edit = {
      label: `$(go-to-file) ${t('Open in Editor')}`,
      description: t('for several lines, with highlights'),
      run: () => editors.open({ prompt: pick.value, uri }),
    };
    return [{ label: '', kind: QuickPickItemKind.Separator }, ...(canSave ? [save] : []), edit];
  }

  async function itemsFor(value: string): Promise<Item[]> {
    if (value.trim() === '') return actionItems(false);
    try {
      const result = await server.sendRequest(TestPrompt, { prompt: value, uri });
      return [...answerItems(result), ...actionItems(result.root !== undefined)];
    } catch (error) {
      return [{ label: `$(error) ${label(messageOf(error))}` }];
    }
  }

  async function update(): Promise<void> {
    const { value } = pick;
    const items = await itemsFor(value);
    if (pick.value === value) pick.items = items.map((item) => ({ ...item, alwaysShow: true }));
  }

  async function followPaste(value: string): Promise<void> {
    const wasPasted = looksPasted(previous, value);
    previous = value;
    const lines = wasPasted && (await withPastedLines(value));
    if (!lines) return;
    pick.hide();
    await editors.open({ prompt: lines, uri });
  }

  const watch = server.onDidChangeProjects(update);
  pick.onDidChangeValue((value) => Promise.all([update(), followPaste(value)]));
  pick.onDidAccept(() => {
    const run = pick.selectedItems[0]?.run;
    if (!run) return;
    run().catch(showFailure);
    pick.hide();
  });
  pick.onDidHide(() => {
    watch.dispose();
    pick.dispose();
  });
  pick.show();
  void update();
}

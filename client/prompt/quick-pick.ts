/** Test Prompt for one line: the answer follows each key. */
import { t } from '@vscode/l10n';
import { env, QuickPickItemKind, window, type QuickPickItem } from 'vscode';
import { messageOf } from '../../core/errors';
import { TestPrompt, type TestPromptParams, type TestPromptResult } from '../../server/protocol';
import { naming } from '../projects';
import type { Server } from '../server';
import { label, reveal, showFailure } from '../widgets';
import { noteLabel, skillLines, summaryLabel, verdictLine, type AnswerLine } from './answer';
import { looksPasted, withPastedLines } from './paste';
import { saveAsTest } from './save-as-test';
import type { PromptEditors } from './scratch-editor';

interface Item extends QuickPickItem {
  readonly run?: () => Promise<unknown>;
}

function jumpItem({ location, ...line }: AnswerLine): Item {
  return { ...line, run: location && (() => reveal(location)) };
}

function answerItems(result: TestPromptResult): Item[] {
  const verdicts = result.triggers.map(verdictLine).map(jumpItem);
  const summary = { label: summaryLabel(result) };
  const head = result.command ? [{ ...verdicts.shift(), ...summary }] : [summary];
  const note = result.note ? [{ ...head[0], label: noteLabel(result.note), description: undefined }] : [];
  return [...note, ...head, ...verdicts, ...skillLines(result).map(jumpItem)];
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
    try {
      const result = await server.sendRequest(TestPrompt, { prompt: value, uri });
      pick.title = label(naming(result.project, t('Test Prompt')));
      if (value.trim() === '') return actionItems(false);
      return [...answerItems(result), ...actionItems(result.project !== undefined)];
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
    const lines = wasPasted && withPastedLines(value, await env.clipboard.readText());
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

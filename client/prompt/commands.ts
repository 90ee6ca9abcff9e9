import { Uri, window, workspace, type ExtensionContext, type TextEditor } from 'vscode';
import { ListProjects, type TestPromptArgument, type TestPromptParams } from '../../server/protocol';
import type { Commands } from '../register-commands';
import { activeFile, chooseProject, projectOf } from '../projects';
import type { Server } from '../server';
import type { TableNode } from '../views/table-nodes';
import { showPromptPick } from './quick-pick';
import { saveAsTest } from './save-as-test';
import { PROMPT_LANGUAGE, PromptEditors } from './scratch-editor';

/** In a table a selected value comes with its quotes, which would make it a quotation. */
function selectedText({ document, selection }: TextEditor): string {
  const text = document.getText(selection);
  return /^(oma-)?(json|yaml)$/.test(document.languageId) ? text.replace(/^"([^"\\]*)"$/, '$1') : text;
}

export function promptCommands(context: ExtensionContext, server: Server): Commands {
  const editors = new PromptEditors(context, server);

  /** The selection, and the table that the user is looking at. `undefined` if they back out of choosing one. */
  async function promptAtHand(): Promise<TestPromptParams | undefined> {
    const editor = window.activeTextEditor;
    const prompt = editor ? selectedText(editor) : '';
    const inEditor =
      editor?.document.languageId === PROMPT_LANGUAGE && (await editors.promptIn(editor.document));
    if (inEditor) return { ...inEditor, prompt };
    const [projects, file] = [await server.sendRequest(ListProjects), activeFile()];
    // The user table is in no project.
    const isTable = file !== undefined && editor?.document.languageId === 'oma-json';
    if (isTable || projects.length === 0 || projectOf(projects, file))
      return { prompt, uri: file?.toString() };
    const project = await chooseProject(server, ({ hasTable }) => hasTable);
    return project && { prompt, uri: project.root };
  }

  async function test(params: TestPromptParams | undefined): Promise<void> {
    if (params?.prompt.trimEnd().includes('\n')) await editors.open(params);
    else if (params) showPromptPick(server, editors, { ...params, prompt: params.prompt.trimEnd() });
  }

  return {
    // A menu passes its own argument, such as the editor's file.
    testPrompt: async (argument?: Partial<TestPromptArgument>) =>
      test(typeof argument?.prompt === 'string' ? (argument as TestPromptArgument) : await promptAtHand()),
    testTrigger: ({ test: params }: TableNode) => test(params),
    async testPromptInEditor() {
      const params = await promptAtHand();
      if (params) await editors.open(params);
    },
    async saveAsTest(uri?: Uri) {
      const document = uri ? await workspace.openTextDocument(uri) : window.activeTextEditor?.document;
      if (document?.languageId !== PROMPT_LANGUAGE) return;
      if (!(await editors.promptIn(document))) await editors.chooseProject(document);
      const params = await editors.promptIn(document);
      if (params) await saveAsTest(server, params);
    },
    choosePromptProject: async (uri: Uri) => editors.chooseProject(await workspace.openTextDocument(uri)),
  };
}

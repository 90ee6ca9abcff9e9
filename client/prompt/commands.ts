import { Uri, window, workspace, type ExtensionContext } from 'vscode';
import { ListProjects, type TestPromptArgument, type TestPromptParams } from '../../server/protocol';
import type { Commands } from '../register-commands';
import { activeFile, chooseProject, projectOf } from '../projects';
import type { Server } from '../server';
import type { TableNode } from '../views/table-nodes';
import { showPromptPick } from './quick-pick';
import { saveAsTest } from './save-as-test';
import { PROMPT_LANGUAGE, PromptEditors } from './scratch-editor';

/** The selection, and the table that the user is looking at. `undefined` if they back out of choosing one. */
async function promptAtHand(server: Server): Promise<TestPromptParams | undefined> {
  const editor = window.activeTextEditor;
  const prompt = editor?.document.getText(editor.selection) ?? '';
  const [projects, file] = [await server.sendRequest(ListProjects), activeFile()];
  if (projects.length === 0 || projectOf(projects, file)) return { prompt, uri: file?.toString() };
  const project = await chooseProject(server, ({ hasTable }) => hasTable);
  return project && { prompt, uri: project.root };
}

export function promptCommands(context: ExtensionContext, server: Server): Commands {
  const editors = new PromptEditors(context, server);

  async function test(params: TestPromptParams | undefined): Promise<void> {
    if (params?.prompt.trim().includes('\n')) await editors.open(params);
    else if (params) showPromptPick(server, editors, { ...params, prompt: params.prompt.trim() });
  }

  return {
    // A menu passes its own argument, such as the editor's file.
    testPrompt: async (argument?: Partial<TestPromptArgument>) =>
      test(
        typeof argument?.prompt === 'string' ? (argument as TestPromptArgument) : await promptAtHand(server),
      ),
    testTrigger: ({ test: params }: TableNode) => test(params),
    async testPromptInEditor() {
      const params = await promptAtHand(server);
      if (params) await editors.open(params);
    },
    async saveAsTest(uri?: Uri) {
      const document = uri ? await workspace.openTextDocument(uri) : window.activeTextEditor?.document;
      if (document?.languageId === PROMPT_LANGUAGE) await saveAsTest(server, editors.promptIn(document));
    },
  };
}

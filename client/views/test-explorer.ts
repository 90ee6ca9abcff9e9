/** Each project's `triggers.test.yaml` in the Test Explorer: an item for the file, and under it one a case. */
import { t } from '@vscode/l10n';
import {
  TestMessage,
  TestRunProfileKind,
  tests,
  Uri,
  type CancellationToken,
  type ExtensionContext,
  type TestItem,
  type TestRun,
  type TestRunRequest,
} from 'vscode';
import { messageOf } from '../../core/errors';
import { printable } from '../../core/text/display';
import { ListProjects, ListTests, RunTests, type ProjectSummary, type TestList } from '../../server/protocol';
import type { Server } from '../server';
import { asLocation, label } from '../widgets';

function itemsOf(collection: TestItem['children']): TestItem[] {
  return [...collection].map(([, item]) => item);
}

export function registerTestExplorer(context: ExtensionContext, server: Server): void {
  const controller = tests.createTestController('omaTriggers', 'OMA Triggers');

  function fileItem({ root, name }: ProjectSummary, { uri, cases, error }: TestList): TestItem {
    const [known, fileUri] = [controller.items.get(root), Uri.parse(uri ?? root)];
    // An item's URI cannot change, as it must when the file is renamed.
    const file =
      known?.uri?.path === fileUri.path ? known : controller.createTestItem(root, label(name), fileUri);
    file.error = error;
    file.children.replace(
      cases.map((testCase, index) => {
        const item = file.children.get(testCase.id) ?? controller.createTestItem(testCase.id, '', file.uri);
        item.label = label(testCase.label);
        item.description = label(testCase.description);
        item.range = asLocation(testCase.location).range;
        item.sortText = String(index).padStart(6, '0');
        return item;
      }),
    );
    return file;
  }

  async function discover(): Promise<void> {
    const projects = (await server.sendRequest(ListProjects)).filter(({ hasTests }) => hasTests);
    const files = projects.map(async (project) =>
      fileItem(project, await server.sendRequest(ListTests, { uri: project.root })),
    );
    controller.items.replace(await Promise.all(files));
  }

  async function runFile(run: TestRun, file: TestItem, cases: TestItem[]): Promise<void> {
    if (typeof file.error === 'string') return run.errored(file, new TestMessage(file.error));
    cases.forEach((item) => run.started(item));
    const { results, uncovered } = await server.sendRequest(RunTests, {
      uri: file.id,
      ids: cases.map(({ id }) => id),
    });
    for (const { id, passed, skipped, message, note, location } of results) {
      const item = file.children.get(id);
      if (!item) continue;
      if (skipped) run.skipped(item);
      else if (passed) run.passed(item);
      // Of a message with a diff, VS Code shows the first line alone.
      else run.failed(item, Object.assign(new TestMessage(message), { location: asLocation(location) }));
      if (passed && note) run.appendOutput(`${note} (${item.label})\r\n`, asLocation(location), item);
    }
    if (uncovered.length > 0) {
      run.appendOutput(`${file.label}: ${t('No case covers: {0}', printable(uncovered.join(', ')))}\r\n`);
    }
  }

  async function runTests(request: TestRunRequest, token: CancellationToken): Promise<void> {
    const run = controller.createTestRun(request);
    const isIn = (items: readonly TestItem[] | undefined, item: TestItem): boolean | undefined =>
      items?.some((other) => other === item || other === item.parent);
    const isWanted = (item: TestItem): boolean =>
      (isIn(request.include, item) ?? true) && !isIn(request.exclude, item);
    for (const file of itemsOf(controller.items)) {
      const cases = itemsOf(file.children).filter(isWanted);
      if (token.isCancellationRequested || (cases.length === 0 && !isWanted(file))) continue;
      await runFile(run, file, cases).catch((error) => run.errored(file, new TestMessage(messageOf(error))));
    }
    run.end();
  }

  controller.refreshHandler = discover;
  controller.createRunProfile(t('Run'), TestRunProfileKind.Run, runTests, true);
  context.subscriptions.push(controller, server.onDidChangeProjects(discover));
}

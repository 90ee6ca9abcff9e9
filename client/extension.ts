import { env, type ExtensionContext } from 'vscode';
import { loadLanguage } from '../host/language';
import type { Action } from '../host/registration/doctor/check';
import { refreshRegistration } from '../host/registration/refresh';
import type { IgnoredParams } from '../server/protocol';
import { compile } from './commands/compile';
import { createTable, draft } from './commands/draft';
import { explainRule } from './commands/explain-rule';
import { fixAll } from './commands/fix-all';
import { reviewChanges } from './commands/review-changes';
import { showIgnored, showPastReport } from './commands/stats';
import { registerFormatters } from './format';
import { doctor } from './registration/doctor';
import { chooseFeatures } from './registration/features';
import { HookState } from './registration/hook-state';
import { mendHook } from './registration/mend';
import { registerHook } from './registration/register';
import { showHookMenu, showStatusItem } from './registration/status-item';
import { unregisterHook } from './registration/unregister';
import { promptCommands } from './prompt/commands';
import { registerCommands, setContext } from './register-commands';
import { Reports } from './reports';
import { Server } from './server';
import { provideBuiltInTable } from './views/built-in-table';
import { registerHookView } from './views/hook-view';
import { TableView } from './views/table-view';
import { registerTestExplorer } from './views/test-explorer';
import { reveal } from './widgets';

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  loadLanguage(env.language);
  const server = (running = new Server(context));
  const reports = new Reports(context, server);
  const hook = new HookState(context, (work) => server.quietly(work));
  new TableView(context, server);
  registerHookView(context, hook);
  showStatusItem(context, hook);
  registerTestExplorer(context, server);
  context.subscriptions.push(
    registerFormatters(),
    provideBuiltInTable(),
    ...registerCommands({
      ...promptCommands(context, server),
      chooseFeatures: () => chooseFeatures(hook),
      compile: (root: unknown) => compile(server, reports, root),
      createTable: () => createTable(server),
      doctor: () => doctor(hook, reports),
      draft: () => draft(server),
      explainRule: (rule: string) => explainRule(context.extensionUri, rule),
      fixAll,
      mendHook: (action: Action) => mendHook(hook, action),
      register: () => registerHook(hook),
      replay: () => showPastReport(server, reports, 'replay'),
      restartServer: () => server.restart(),
      reveal,
      reviewChanges: () => reviewChanges(server, reports),
      showHookMenu: () => showHookMenu(hook),
      showIgnored: (params: IgnoredParams) => showIgnored(server, reports, params),
      stats: () => showPastReport(server, reports, 'stats'),
      unregister: () => unregisterHook(hook),
    }),
  );
  setContext('active', true);
  // Not awaited: requests wait for the server by themselves, and the hook's commands do not need it.
  void server.quietly(() => server.start());
  // If this fails, the status item says that the hook is out of date.
  void server.quietly(() => refreshRegistration(hook.source).finally(() => hook.reread()));
}

export async function deactivate(): Promise<void> {
  await running?.dispose();
}

import { t } from '@vscode/l10n';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  env,
  EventEmitter,
  ProgressLocation,
  RelativePattern,
  Uri,
  window,
  workspace,
  type ExtensionContext,
} from 'vscode';
import { FOLDER, RECORD } from '../../core/registration/files';
import { languageOf } from '../../host/language';
import { configFolder, findRoot } from '../../host/locations';
import { isInside } from '../../host/read-text';
import { diagnose, type Diagnosis } from '../../host/registration/doctor/diagnose';
import type { Memory } from '../../host/registration/doctor/layers';
import { ownPath } from '../../host/registration/paths';
import type { Source } from '../../host/registration/register';
import { activeFile } from '../projects';
import { setContext } from '../register-commands';

/** Where Claude Code would be started for the active file: its project, or the workspace folder inside that. */
function activeFolder(): string | undefined {
  const file = activeFile();
  const folder = file && workspace.getWorkspaceFolder(file)?.uri.fsPath;
  const root = file && folder && findRoot(dirname(file.fsPath), folder);
  return root && isInside(folder, root) ? root : folder;
}

/** The hook's diagnosis, kept up to date: the CLI, another window or a text editor may change the files at any time. */
export class HookState {
  readonly source: Source;
  /** Absent until the first one is made. */
  diagnosis?: Diagnosis;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly memory: Memory = new Map();
  /** It stays while a report or a file outside the workspace is shown. */
  private folder = activeFolder();
  private running: Promise<unknown> = Promise.resolve();
  private waiting?: Promise<Diagnosis>;

  constructor(context: ExtensionContext, quietly: (work: () => unknown) => unknown) {
    const bundles = context.asAbsolutePath('dist');
    this.source = { bundles, fromEditor: true, language: languageOf(env.language) };
    const reread = (): void => void quietly(() => this.reread());
    const watchers = [
      new RelativePattern(Uri.file(configFolder()), `{settings.json,${FOLDER},${RECORD}}`),
      new RelativePattern(Uri.file(ownPath()), '{*.*,launch,copy-*,copy-*/**,native/**}'),
      new RelativePattern(Uri.file(join(configFolder(), 'plugins')), 'installed_plugins.json'),
      '**/{.claude/settings.json,.claude/settings.local.json,.omao/*.json}',
    ].map((pattern) => workspace.createFileSystemWatcher(pattern));
    context.subscriptions.push(
      this.changed,
      ...watchers,
      ...watchers.flatMap((each) => [
        each.onDidCreate(reread),
        each.onDidChange(reread),
        each.onDidDelete(reread),
      ]),
      // A watcher does not see a change to a runtime, a plugin or the target of a symlinked settings file.
      window.onDidChangeWindowState(({ focused }) => focused && reread()),
      workspace.onDidChangeWorkspaceFolders(reread),
      window.onDidChangeActiveTextEditor(() => {
        const folder = activeFolder() ?? this.folder;
        if (folder === this.folder) return;
        this.folder = folder;
        reread();
      }),
    );
    reread();
  }

  /** One diagnosis is made at a time, and all who ask meanwhile share the next. */
  reread(): Promise<Diagnosis> {
    this.waiting ??= this.running.then(() => {
      this.waiting = undefined;
      return this.read();
    });
    this.running = this.waiting.catch(() => undefined);
    return this.waiting;
  }

  /** Also asks Claude Code again, which may have been updated. */
  examine(): Promise<Diagnosis> {
    this.memory.clear();
    return this.reread();
  }

  /** Runs something that edits the registration, and then shows what came of it. */
  async change<Result>(edit: () => Promise<Result>): Promise<Result> {
    // The files are not looked at while they are half changed.
    const done = this.running.then(edit);
    this.running = done.catch(() => undefined);
    try {
      return await window.withProgress(
        { location: ProgressLocation.Window, title: t('Updating the hook') },
        () => done,
      );
    } finally {
      await this.reread();
    }
  }

  private async read(): Promise<Diagnosis> {
    const isOpen = this.folder !== undefined && workspace.getWorkspaceFolder(Uri.file(this.folder));
    const folder = isOpen ? this.folder : workspace.workspaceFolders?.[0]?.uri.fsPath;
    const [before, diagnosis] = [this.diagnosis, await diagnose(this.source.bundles, folder, this.memory)];
    this.diagnosis = diagnosis;
    setContext('registered', diagnosis.state !== 'not-registered');
    if (!isDeepStrictEqual(before, diagnosis)) this.changed.fire();
    return diagnosis;
  }
}

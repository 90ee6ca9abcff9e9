import { t } from '@vscode/l10n';
import { isDeepStrictEqual } from 'node:util';
import {
  EventEmitter,
  ProgressLocation,
  RelativePattern,
  Uri,
  window,
  workspace,
  type ExtensionContext,
} from 'vscode';
import { configFolder } from '../../host/locations';
import { ownPath } from '../../host/registration/paths';
import type { Source } from '../../host/registration/register';
import { registrationStatus, type RegistrationStatus } from '../../host/registration/status';
import { setContext } from '../register-commands';

export interface Appearance {
  readonly icon: string;
  readonly text: string;
  readonly needsAttention?: boolean;
}

export function appearanceOf({ state }: RegistrationStatus): Appearance {
  switch (state) {
    case 'registered':
      return { icon: 'check', text: t('Hook registered') };
    case 'not-registered':
      return { icon: 'plug', text: t('Hook not registered') };
    case 'outdated':
      return { icon: 'sync', text: t('Hook out of date') };
    case 'conflict':
      return { icon: 'warning', text: t("Conflict with OMA's hook"), needsAttention: true };
    case 'broken':
      return { icon: 'error', text: t('Hook not working'), needsAttention: true };
  }
}

/** The registration as it is on disk, which the CLI, another window or a text editor may change at any time. */
export class HookState {
  readonly source: Source;
  status: RegistrationStatus;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(context: ExtensionContext) {
    this.source = { bundles: context.asAbsolutePath('dist'), fromEditor: true };
    this.status = this.read();
    const reread = (): void => this.reread();
    const watchers = [
      new RelativePattern(Uri.file(configFolder()), 'settings.json'),
      new RelativePattern(Uri.file(ownPath()), '*'),
    ].map((pattern) => workspace.createFileSystemWatcher(pattern));
    context.subscriptions.push(
      this.changed,
      ...watchers,
      ...watchers.flatMap((each) => [
        each.onDidCreate(reread),
        each.onDidChange(reread),
        each.onDidDelete(reread),
      ]),
      // A watcher does not see a change to the target of a symlinked settings file.
      window.onDidChangeWindowState(({ focused }) => focused && reread()),
    );
  }

  reread(): void {
    const before = this.status;
    this.status = this.read();
    if (!isDeepStrictEqual(before, this.status)) this.changed.fire();
  }

  /** Runs something that edits the registration, and then shows what came of it. */
  async change<Result>(edit: () => Promise<Result>): Promise<Result> {
    try {
      return await window.withProgress(
        { location: ProgressLocation.Window, title: t('Updating the hook') },
        edit,
      );
    } finally {
      this.reread();
    }
  }

  private read(): RegistrationStatus {
    const status = registrationStatus(this.source.bundles);
    setContext('registered', status.state !== 'not-registered');
    return status;
  }
}

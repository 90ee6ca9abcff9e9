import type { TextDocument } from 'vscode-languageserver-textdocument';
import { USER_CONFIG } from '../../core/config/user-config';
import { createProject } from '../../core/project/project';
import { configFolder } from '../../host/locations';
import { userConfigPath } from '../../host/user-config';
import { identityOf } from './paths';
import { fileOfDocument } from './project-folder';
import { Snapshot, type Source } from './snapshot';

export function isUserConfig(path: string): boolean {
  return path.endsWith('config.json') && identityOf(path) === identityOf(userConfigPath());
}

/** The user config is in no project, so no rule checks it; it only gets hover and completion. */
export function userConfigSource(document: TextDocument): Source {
  const open = new Map([[USER_CONFIG, document]]);
  const snapshot = new Snapshot(configFolder(), createProject([], { defaults: false }), open);
  return { snapshot, file: fileOfDocument(USER_CONFIG, 'config', document) };
}

import { isOutOfUse } from '../../catalogue/placement';
import { entriesOf, type HookEntry } from '../../claude-settings/entries';
import type { Document } from '../../document/document';
import { documentOf, filesOf, type Project, type SourceFile } from '../../project/project';

export interface SettingsFile {
  readonly file: SourceFile;
  readonly document: Document;
}

/** Claude Code reads a blank file as no settings. */
export function settingsFiles(project: Project): SettingsFile[] {
  return filesOf(project, 'settings', 'plugin-hooks')
    .filter(({ path, named }) => named ?? !isOutOfUse(project, path))
    .filter(({ text, unreadable }) => unreadable ?? text.trim() !== '')
    .map((file) => ({ file, document: documentOf(file) }));
}

/** What is read past a syntax error is a guess, so such a file gets that one finding. */
export function parsedFiles(project: Project): SettingsFile[] {
  return settingsFiles(project).filter(({ document }) => !document.error);
}

export function hooksOf(project: Project): (SettingsFile & { readonly entry: HookEntry })[] {
  return parsedFiles(project).flatMap((place) =>
    entriesOf(place.document.value).map((entry) => ({ ...place, entry })),
  );
}

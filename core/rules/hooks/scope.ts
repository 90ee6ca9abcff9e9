import { isOtherAgents, isOutOfUse } from '../../catalogue/placement';
import { fieldsIn, MANIFEST } from '../../catalogue/plugin';
import { entriesOf, type HookEntry } from '../../claude-settings/entries';
import { isRecord } from '../../collections';
import type { Document } from '../../document/document';
import { documentOf, filesOf, type Project, type SourceFile } from '../../project/project';

export interface SettingsFile {
  readonly file: SourceFile;
  readonly document: Document;
}

/** Cursor and Gemini CLI also read a `hooks/hooks.json`, with events of their own. */
function isForeign({ files, machine }: Project, { path, kind }: SourceFile): boolean {
  const folder = path.replace(/hooks\/hooks\.json$/, '');
  if (kind !== 'plugin-hooks' || files.has(folder + MANIFEST)) return false;
  return isOtherAgents(path) || machine?.exists(`${machine.root}/${folder}gemini-extension.json`) === true;
}

/** Claude Code reads a blank file as no settings. */
export function settingsFiles(project: Project): SettingsFile[] {
  return filesOf(project, 'settings', 'plugin-hooks')
    .filter((file) => file.named ?? !(isOutOfUse(project, file.path) || isForeign(project, file)))
    .filter(({ text, unreadable }) => unreadable ?? text.trim() !== '')
    .map((file) => ({ file, document: documentOf(file) }));
}

/** The manifests that spell their hooks out. `plugin-manifest` reports on their syntax. */
function inlineHookFiles(project: Project): SettingsFile[] {
  return filesOf(project, 'plugin-manifest')
    .filter(({ path, named }) => named ?? !isOutOfUse(project, path))
    .map((file) => ({ file, document: documentOf(file) }))
    .filter(({ document }) => isRecord(fieldsIn(document.value).hooks));
}

/** What is read past a syntax error is a guess, so such a file gets that one finding. */
export function parsedFiles(project: Project): SettingsFile[] {
  return [...settingsFiles(project), ...inlineHookFiles(project)].filter(({ document }) => !document.error);
}

export function hooksOf(project: Project): (SettingsFile & { readonly entry: HookEntry })[] {
  return parsedFiles(project).flatMap((place) =>
    entriesOf(place.document.value).map((entry) => ({ ...place, entry })),
  );
}

/** The settings files that Claude Code reads in a folder. */
import { dirname, join } from 'node:path';
import { keySpan, valueAt, type Document, type ValuePath } from '../../../core/document/document';
import { FileError } from '../../../core/errors';
import { parseSettings } from '../../../core/registration/edit-settings';
import { lineColumns } from '../../../core/text/lines';
import { configFolder, statOf } from '../../locations';
import { claudeSetup } from '../../machine';
import { refuseBadLink } from '../../project-files';
import { isInside, readText } from '../../read-text';
import { claudeRejection } from '../claude-doctor';
import { settingsPath } from '../paths';
import { knownRejection, unknownChoice, unknownEvents } from '../settings-file';
import type { Action } from './check';

const PROJECT_SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];

export interface Layer {
  readonly scope: 'user' | 'project' | 'managed';
  readonly path: string;
  /** Also of a file that Claude Code ignores, as far as it can be read. */
  readonly document: Document;
  /** Why Claude Code ignores the file. */
  readonly rejection?: FileError;
  /** Why Claude Code may ignore the file, where we cannot be sure. */
  readonly doubt?: FileError;
}

/** Answers of Claude Code's that are slow to get, by the question. */
export type Memory = Map<string, Promise<unknown>>;

export function remembered<Answer>(memory: Memory, key: string, ask: () => Promise<Answer>): Promise<Answer> {
  if (!memory.has(key)) memory.set(key, ask());
  return memory.get(key) as Promise<Answer>;
}

async function readLayer(
  { scope, path, root }: Pick<Layer, 'scope' | 'path'> & { root?: string },
  claudeVersion: string | undefined,
  memory: Memory,
): Promise<Layer> {
  let document = parseSettings(undefined);
  try {
    if (root !== undefined) refuseBadLink(root, path);
    document = parseSettings(readText(path));
    // Claude Code keeps what it can of an administrator's file.
    if (scope === 'managed') return { scope, path, document };
    const choice = unknownChoice(path, document, claudeVersion);
    const rejection =
      knownRejection(path, document) ??
      unknownEvents(path, document, claudeVersion) ??
      (choice?.certain ? choice.error : undefined) ??
      (await remembered(memory, `${path}\n${document.text}`, () => claudeRejection(path, document)));
    return { scope, path, document, rejection, doubt: rejection ? undefined : choice?.error };
  } catch (error) {
    if (error instanceof FileError) return { scope, path, document, rejection: error };
    throw error;
  }
}

/** The weakest comes first. */
export function readLayers(
  folder: string | undefined,
  claudeVersion: string | undefined,
  memory: Memory,
): Promise<Layer[]> {
  const ofProject = (folder === undefined ? [] : PROJECT_SETTINGS.map((name) => join(folder, name)))
    .filter((path) => path !== settingsPath())
    .map((path) => ({ scope: 'project' as const, path, root: folder }));
  const files = [
    { scope: 'user' as const, path: settingsPath() },
    ...ofProject,
    { scope: 'managed' as const, path: claudeSetup(configFolder()).managedSettings },
  ];
  return Promise.all(files.map((file) => readLayer(file, claudeVersion, memory)));
}

/** Claude Code takes a project's settings from the folder that it starts in, which may lie below the root. */
export function settingsFolder(start: string, root: string): string {
  const hasSettings = PROJECT_SETTINGS.some((name) => statOf(join(start, name)));
  return hasSettings || start === root || !isInside(root, start)
    ? start
    : settingsFolder(dirname(start), root);
}

export function openAt({ path, document }: Pick<Layer, 'path' | 'document'>, place: ValuePath): Action {
  return { kind: 'open', path, line: lineColumns(document.text)(keySpan(document, place).start).line };
}

/** The value that counts, and the file that it comes from. */
export function settingIn(
  layers: readonly Layer[],
  place: ValuePath,
): { value: unknown; layer: Layer } | undefined {
  return layers
    .map((layer) => ({ value: layer.rejection ? undefined : valueAt(layer.document.value, place), layer }))
    .findLast(({ value }) => value !== undefined);
}

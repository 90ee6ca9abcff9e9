/** Tells a new session the project's active mode, newest notes and memory. */
import { jsonValue } from '../../core/document/json-value';
import { newestNotes } from '../../core/session/notes';
import { projectText } from '../../core/session/project-text';
import { describeActiveMode } from '../active-mode';
import type { Effect, EventFor, HookContext } from '../feature';
import { failureNotice } from '../notice';
import { readFile } from '../project';

const NOTEPAD = '.omao/notepad.md';
const MEMORY = '.omao/project-memory.json';
const MAX_NOTES_LENGTH = 3600;
const MAX_MEMORY_LENGTH = 2800;

function notes(context: HookContext): string | undefined {
  const newest = newestNotes(readFile(context, NOTEPAD) ?? '', MAX_NOTES_LENGTH);
  // Hidden characters are shown as escapes, which take more room.
  return newest && projectText(`The newest notes in ${NOTEPAD}`, newest, MAX_NOTES_LENGTH * 1.25);
}

function memory(context: HookContext): string | undefined {
  const text = readFile(context, MEMORY);
  const compact = text?.trim() && JSON.stringify(jsonValue(MEMORY, text));
  if (!compact || ['{}', '[]', 'null'].includes(compact)) return undefined;
  return projectText(`The project's memory, from ${MEMORY}`, compact, MAX_MEMORY_LENGTH);
}

export function handle(event: EventFor<'session-context'>, context: HookContext): Effect {
  const problems: string[] = [];
  const report = (error: unknown): undefined => void problems.push(failureNotice(error));
  const mode = (): string | undefined => describeActiveMode(event, context, report);
  const sections = [mode, notes, memory].map((read) => {
    try {
      return read(context);
    } catch (error) {
      return report(error);
    }
  });
  return { context: sections.filter(Boolean).join('\n\n'), message: problems.join('\n') };
}

/** Tells a new session the project's active mode, newest notes and memory. */
import { newestNotes } from '../../core/session/notes';
import { projectText } from '../../core/session/project-text';
import type { Effect, HookContext, HookEvent } from '../feature';
import { failureNotice } from '../notice';
import type * as ActiveMode from '../parts/active-mode';
import { jsonValue } from '../read-json';

const NOTEPAD = '.omao/notepad.md';
const MEMORY = '.omao/project-memory.json';
const MAX_NOTES_LENGTH = 3600;
const MAX_MEMORY_LENGTH = 2800;

function notes({ io, root }: HookContext): string | undefined {
  const newest = newestNotes(io.readProjectFile(root, NOTEPAD) ?? '', MAX_NOTES_LENGTH);
  // The margin is for characters that get spelt out.
  return newest && projectText(`The newest notes in ${NOTEPAD}`, newest, MAX_NOTES_LENGTH * 1.25);
}

function memory({ io, root }: HookContext): string | undefined {
  const text = io.readProjectFile(root, MEMORY);
  const compact = text?.trim() && JSON.stringify(jsonValue(io, MEMORY, text));
  if (!compact || ['{}', '[]', 'null'].includes(compact)) return undefined;
  return projectText(`The project's memory, from ${MEMORY}`, compact, MAX_MEMORY_LENGTH);
}

export function handle(event: HookEvent, context: HookContext): Effect {
  const problems: string[] = [];
  const report = (error: unknown): undefined => void problems.push(failureNotice(error));
  const mode = (): string | undefined =>
    context.io.load<typeof ActiveMode>('active-mode').describe(event, context, report);
  const sections = [mode, notes, memory].map((read) => {
    try {
      return read(context);
    } catch (error) {
      return report(error);
    }
  });
  return { context: sections.filter(Boolean).join('\n\n'), message: problems.join('\n') };
}

import { fieldsOf, textOf } from '../core/session/fields';
import type { HookContext, HookEvent } from './feature';
import type * as ProjectFiles from './parts/project-files';

/** The file that a tool has just changed, from the root, if it is one of the project's. */
export function editedFile(event: HookEvent, { io, root }: HookContext): string | undefined {
  const input = fieldsOf(event.tool_input);
  const path = textOf(input.file_path ?? input.notebook_path);
  return path && io.load<typeof ProjectFiles>('project-files').pathInProject(root, path);
}

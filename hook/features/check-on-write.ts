/** Tells the model what it has just broken in a file that we check. */
import { fieldsOf } from '../../core/session/fields';
import { projectText } from '../../core/session/project-text';
import { fileKindOf } from '../../core/project/file-kind';
import { editedFile } from '../edited-file';
import type { Effect, HookContext, HookEvent } from '../feature';
import type * as NewFindings from '../parts/new-findings';

const MOST_FINDINGS = 12;
const MAX_LENGTH = 5000;

export function handle(event: HookEvent, context: HookContext): Effect | undefined {
  const path = editedFile(event, context);
  if (!path || !fileKindOf(path)) return undefined;
  const { originalFile } = fieldsOf(event.tool_response);
  const found = context.io
    .load<typeof NewFindings>('new-findings')
    .newFindings(context.root, path, typeof originalFile === 'string' ? originalFile : undefined);
  if (found.length === 0) return undefined;
  const lines = found
    .slice(0, MOST_FINDINGS)
    .map(
      ({ file, line, column, severity, message, rule }) =>
        `${file}:${line}:${column}: ${severity}: ${message} [${rule}]`,
    );
  const title =
    found.length > MOST_FINDINGS ? `The first ${MOST_FINDINGS} of ${found.length}` : 'The findings';
  return {
    context: `Your edit caused findings in OMA Triggers' checks. Mend them, or tell the user why they stand.\n${projectText(title, lines.join('\n'), MAX_LENGTH)}`,
  };
}

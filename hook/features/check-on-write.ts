/** Tells the model what it has just broken in a file that we check. */
import { projectText } from '../../core/session/project-text';
import { fileKindOf } from '../../core/project/file-kind';
import type { Effect, EventFor, HookContext } from '../feature';
import { editedFile } from '../project';

const MOST_FINDINGS = 12;
const MAX_LENGTH = 5000;

export async function handle(
  event: EventFor<'check-on-write'>,
  context: HookContext,
): Promise<Effect | undefined> {
  const path = editedFile(event, context);
  if (!path || !fileKindOf(path)) return undefined;
  const { newFindings } = await import('../new-findings');
  const found = newFindings(context.roots[0], path, event.textBefore);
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

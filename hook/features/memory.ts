/** Remembers the files that a session edits most, and carries them and the active mode across a compaction. */
import { groupBy } from '../../core/collections';
import { textOf } from '../../core/session/fields';
import { projectText } from '../../core/session/project-text';
import { describeActiveMode } from '../active-mode';
import type { HookEvent } from '../event';
import type { Effect, EventFor, HookContext } from '../feature';
import { editedFile } from '../project';
import { stateOf } from '../session-state';

const MOST_FILES = 10;
const MAX_LENGTH = 1200;

function mostEdited(event: HookEvent, context: HookContext): string | undefined {
  const edits = stateOf(event, context)?.entries('edits') ?? [];
  const newestFirst = edits.flatMap(({ file }) => textOf(file) ?? []).reverse();
  const lines = [...groupBy(newestFirst, (file) => file)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_FILES)
    .map(([file]) => file);
  if (lines.length === 0) return undefined;
  return projectText(
    'The files that this session has edited, the most edited first',
    lines.join('\n'),
    MAX_LENGTH,
  );
}

export function handle(event: EventFor<'memory'>, context: HookContext): Effect | undefined {
  if (event.type === 'PostToolUse') {
    const file = editedFile(event, context);
    if (file) stateOf(event, context)?.append('edits', { file });
    return undefined;
  }
  if (event.type === 'SessionStart' && !event.afterCompaction) return undefined;
  const isCompacting = event.type === 'PreCompact';
  const isModeTold = !isCompacting && context.userConfig.features.includes('session-context');
  const mode = !isModeTold && describeActiveMode(event, context);
  const facts = [mode, mostEdited(event, context)].filter(Boolean).join('\n\n');
  return { context: facts && isCompacting ? `Keep these facts in the summary.\n\n${facts}` : facts };
}

/** Asks for one simplifying pass over the files that a session has edited. */
import { stringsOf } from '../../core/collections';
import { textOf, type Fields } from '../../core/session/fields';
import { projectText } from '../../core/session/project-text';
import { asksUser } from '../../core/session/turn-end';
import type { Effect, EventFor, HookContext } from '../feature';
import { editedFile } from '../project';
import { stateOf } from '../session-state';

const MAX_LENGTH = 3000;

/** Edits that follow a request in the same prompt are the pass itself, and need none of their own. */
function filesWithoutPass(entries: readonly Fields[]): string[] {
  const [waiting, covered] = [new Set<string>(), new Set<string>()];
  let pass: Fields | undefined;
  for (const entry of entries) {
    const file = textOf(entry.file);
    if (!file) pass = entry;
    else if (pass && pass.prompt === entry.prompt) covered.add(file);
    else waiting.add(file);
    for (const asked of stringsOf(entry.asked)) covered.add(asked);
  }
  return [...waiting].filter((file) => !covered.has(file));
}

export function handle(event: EventFor<'simplify'>, context: HookContext): Effect | undefined {
  const state = stateOf(event, context);
  const prompt = event.promptId;
  if (event.type === 'PostToolUse') {
    const file = editedFile(event, context);
    if (file) state?.append('simplify', { prompt, file });
    return undefined;
  }
  const files = filesWithoutPass(state?.entries('simplify') ?? []);
  if (!state || files.length === 0 || asksUser(event.reply) || event.waitsForAgent) return undefined;
  // The pass belongs after a mode's work, not in the middle of it.
  if (context.userConfig.features.includes('persistent-mode') && state.mode()) return undefined;
  state.append('simplify', { prompt, asked: files });
  return {
    keepGoing: `Before you finish, make one pass to simplify what you changed: remove repetition, dead code and needless indirection, and keep the behaviour. If nothing needs it, say so.\n${projectText('The edited files', files.join('\n'), MAX_LENGTH)}`,
  };
}

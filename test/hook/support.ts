import { parseFields } from '../../core/session/fields';
import { replyTo } from '../../hook/respond';

/** Runs the hook in this process, on a sandbox's project and home. */
export function replyIn(box, event) {
  Object.assign(process.env, box.env, { CLAUDE_PROJECT_DIR: box.root });
  const text = typeof event === 'string' ? event : JSON.stringify(event);
  return replyTo({ text, fields: parseFields(text) });
}

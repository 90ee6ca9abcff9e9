import { fieldsOf, textOf } from './fields';

/** Where OMA's commands record the workflow that they run. Such a mode is reported, and never keeps a session going. */
export const RECORDED_MODE_FILES = ['.omao/state/active-mode.json', '.omao/state/active-mode'];

/** The name in such a file's value, unless the mode is over or another session's. */
export function recordedModeName(value: unknown, session: unknown, now: number): string | undefined {
  const fields = fieldsOf(value);
  const owner = textOf(fields.session_id ?? fields.sessionId) ?? session;
  const expiry = Date.parse(textOf(fields.expires_at ?? fields.expiresAt) ?? '');
  if (fields.active === false || owner !== session || expiry <= now) return undefined;
  const name = [value, fields.mode, fields.active_mode, fields.command, fields.name].find(textOf);
  return textOf(
    textOf(name)
      ?.trim()
      .replace(/^(none|null)$/i, ''),
  );
}

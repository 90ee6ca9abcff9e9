import { fieldsOf, textOf } from './fields';

/** Where OMA's commands record the workflow that they run. Such a mode is reported, and never keeps a session going. */
const FILES = ['.omao/state/active-mode.json', '.omao/state/active-mode'];
const NAME_FIELDS = ['mode', 'active_mode', 'activeMode', 'workflow', 'command', 'name'];

/** Each may throw for a file that cannot be read. */
interface Reader {
  text(file: string): string | undefined;
  json(file: string): unknown;
}

export interface RecordedMode {
  readonly found?: { readonly file: string; readonly name: string };
  /** Why files were passed over. */
  readonly faults: readonly unknown[];
}

/** The name in such a file's value, unless the mode is over or another session's. Without a session, any one's counts. */
function nameIn(value: unknown, session: unknown, now: number): string | undefined {
  const fields = fieldsOf(value);
  const owner = textOf(fields.session_id ?? fields.sessionId);
  const expiry = Date.parse(textOf(fields.expires_at ?? fields.expiresAt) ?? '');
  if (fields.active === false || (owner && session && owner !== session) || expiry <= now) return undefined;
  const name = [value, ...NAME_FIELDS.map((field) => fields[field])].map(textOf).find(Boolean);
  return textOf(name?.trim().replace(/^(none|null)$/i, ''));
}

export function recordedMode(read: Reader, session: unknown, now: number): RecordedMode {
  const faults: unknown[] = [];
  for (const file of FILES) {
    try {
      const text = read.text(file)?.trim() ?? '';
      const name = nameIn(/^["[]|\{/.test(text) ? read.json(file) : text, session, now);
      if (name) return { found: { file, name }, faults };
    } catch (error) {
      faults.push(error);
    }
  }
  return { faults };
}

/**
 * With the plugin, a registration and an entry in a project's settings, Claude Code starts the hook several times
 * for one event. The first to create the event's claim file answers, so a broken install leaves the event to another.
 */
import { platform } from '#platform';
import { CLAIMS, FOLDER, FORMAT_1_RECORD, LAUNCHER } from '../../core/registration/files';
import { textOf, type Fields } from '../../core/session/fields';
import { configFolder, statOf } from '../../host/locations';
import { errorCode, readText } from '../../host/read-text';

/** Claude Code tells a hook its session in this variable. Without it, a person or a test has sent the event. */
export const SESSION_VARIABLE = 'CLAUDE_CODE_SESSION_ID';

/** All the hooks for one event start within this time, so an older claim can be removed. */
const CLAIM_MS = 30_000;

function removeOldClaims(folder: string, own: string): void {
  const oldest = Date.now() - CLAIM_MS;
  for (const name of platform.list(folder)) {
    const path = `${folder}/${name}`;
    if (name !== own && (statOf(path)?.mtimeMs ?? 0) < oldest) platform.remove(path);
  }
}

/** A hook that 0.1.0 registered answers without a claim. Tool events are not left to it, as its matcher may lack the tool. */
function isLeftToOldCopy({ hook_event_name, tool_name }: Fields): boolean {
  const config = configFolder();
  if (tool_name || !statOf(`${config}/${FORMAT_1_RECORD}`)) return false;
  const entry = `${config.replaceAll('\\', '/')}/${FOLDER}/${LAUNCHER}' ${String(hook_event_name)};`;
  return readText(`${config}/settings.json`)?.includes(entry) ?? false;
}

/** Whether this process is the one to answer. If that cannot be told, two answers are better than none. */
export function claimEvent(sent: Fields): boolean {
  const session = textOf(sent.session_id);
  if (!session || session !== platform.env(SESSION_VARIABLE)) return true;
  const prompt = textOf(sent.prompt);
  const eventId = sent.tool_use_id ?? (prompt && sent.prompt_id && [sent.prompt_id, prompt.length]);
  const parts = [
    session,
    platform.env('CLAUDE_PID'),
    sent.hook_event_name,
    sent.agent_id,
    eventId ?? sent.prompt_id,
  ];
  const name = parts.join().replace(/\W/g, '-');
  const folder = `${configFolder()}/${FOLDER}/${CLAIMS}`;
  const path = `${folder}/${name}`;
  try {
    if (isLeftToOldCopy(sent)) return false;
    try {
      platform.makeFolder(folder);
      platform.create(path, platform.programPath(), { mode: 0o600 });
    } catch (error) {
      if (errorCode(error) !== 'EEXIST' || !statOf(path)) throw error;
      // An event with no id of its own, such as Stop, may come again. The same program then answers again.
      return !eventId && readText(path) === platform.programPath();
    }
    removeOldClaims(folder, name);
  } catch {
    // The config folder may be read-only.
  }
  return true;
}

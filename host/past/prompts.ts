/** The prompts that a user has sent in one project. */
import { join } from 'node:path';
import { promptInJsonLine, withPastes } from '../../core/review/replay/prompt-lines';
import { configFolder, statOf } from '../locations';
import { readText } from '../read-text';
import { lineBatches, textOfLine } from './lines';
import { belongsTo, readSessions, transcriptFolder } from './sessions';

/** `undefined` stands for a line that cannot be read. */
export type OnPrompt = (prompt: string | undefined) => void;

/** The history and a transcript stamp one prompt a moment apart. */
const CLOCK_SLACK_MS = 1000;

const historyPath = (): string => join(configFolder(), 'history.jsonl');

export function hasPastPrompts(): boolean {
  return [historyPath(), transcriptFolder()].some((path) => statOf(path));
}

function cachedPaste(hash: string): string | undefined {
  try {
    return /^\w+$/.test(hash) ? readText(join(configFolder(), 'paste-cache', `${hash}.txt`)) : undefined;
  } catch {
    return undefined;
  }
}

/** Transcripts have every kind of session. The history has only the terminal's, but outlives them. */
export async function readPastPrompts(root: string, onPrompt: OnPrompt): Promise<void> {
  let earliest = Infinity;
  const { sessions, skipped } = await readSessions(root, ({ prompt, time }) => {
    if (prompt !== undefined) onPrompt(prompt);
    earliest = Math.min(earliest, Date.parse(time) || Infinity);
  });
  for (let count = 0; count < skipped; count++) onPrompt(undefined);
  if (!statOf(historyPath())) return;

  const isOurs = belongsTo(root);
  for await (const lines of lineBatches(historyPath())) {
    for (const line of lines.map(textOfLine)) {
      if (line === '') continue;
      const past = line === undefined ? undefined : promptInJsonLine(line);
      if (!past) {
        onPrompt(undefined);
        continue;
      }
      const { project, session, time = 0 } = past;
      const isInTranscript =
        session === undefined ? time >= earliest - CLOCK_SLACK_MS : sessions.has(session);
      // What starts with "!" went to the shell, and never reached the hook.
      if (project && isOurs(project) && !isInTranscript && !past.prompt.startsWith('!'))
        onPrompt(withPastes(past, cachedPaste));
    }
  }
}

/** One line of Claude Code's history, or of a file of prompts. */
import { valueAt } from '../../document/document';
import { countOf, fieldsOf, textOf } from '../../session/fields';

export interface PastPrompt {
  readonly prompt: string;
  /** The folder in which it was typed. */
  readonly project?: string;
  readonly session?: string;
  readonly time?: number;
  /** By the number in their placeholders. */
  readonly pastes?: unknown;
}

const PLACEHOLDER = /\[Pasted text #(\d+)(?: \+\d+ lines)?\]/g;

/** The history keeps a long paste in a file of its own, named by a hash. The hook was sent it in tags. */
export function withPastes(
  { prompt, pastes }: PastPrompt,
  read: (hash: string) => string | undefined,
): string {
  return prompt.replace(PLACEHOLDER, (placeholder, id: string) => {
    const hash = textOf(valueAt(pastes, [id, 'contentHash']));
    const text = hash && read(hash);
    return text ? `\n\n<pasted_content id="${id}">\n${text}\n</pasted_content id="${id}">\n` : placeholder;
  });
}

/** A string, a line of the history with its short pastes put back, or an object with a `prompt`. */
export function promptInValue(value: unknown): PastPrompt | undefined {
  if (typeof value === 'string') return { prompt: value };
  const { display, pastedContents: pastes, prompt, project, sessionId, timestamp } = fieldsOf(value);
  if (typeof display !== 'string') return typeof prompt === 'string' ? { prompt } : undefined;
  return {
    prompt: display.replace(
      PLACEHOLDER,
      (placeholder, id: string) => textOf(valueAt(pastes, [id, 'content'])) ?? placeholder,
    ),
    project: textOf(project),
    session: textOf(sessionId),
    time: countOf(timestamp),
    pastes,
  };
}

export function promptInJsonLine(line: string): PastPrompt | undefined {
  try {
    return promptInValue(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Any other line is a prompt as it stands. */
export function promptInLine(line: string): PastPrompt {
  return (line.startsWith('{') && promptInJsonLine(line)) || { prompt: line };
}

/** One line of Claude Code's history, or of a file of prompts. */
import { isRecord } from '../../collections';
import { valueAt } from '../../document/document';

export interface PastPrompt {
  readonly prompt: string;
  /** The folder in which it was typed. */
  readonly project?: string;
}

/** The history keeps pasted text apart, but the hook was sent the whole. */
function withPastedText(display: string, pasted: unknown): string {
  return display.replace(/\[Pasted text #(\d+)(?: \+\d+ lines)?\]/g, (placeholder, id: string) => {
    const content = valueAt(pasted, [id, 'content']);
    return typeof content === 'string' ? content : placeholder;
  });
}

/** A string, a line of the history, or an object with a `prompt`. */
export function promptInValue(value: unknown): PastPrompt | undefined {
  if (typeof value === 'string') return { prompt: value };
  if (!isRecord(value)) return undefined;
  const { display, pastedContents, prompt } = value;
  const project = typeof value.project === 'string' ? value.project : undefined;
  if (typeof display === 'string') return { prompt: withPastedText(display, pastedContents), project };
  return typeof prompt === 'string' ? { prompt, project } : undefined;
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

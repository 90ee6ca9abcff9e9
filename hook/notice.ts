import { messageOf } from '../core/errors';
import { printable } from '../core/text/display';

/** Claude Code does not say which hook a message comes from. */
export function notice(text: string): string {
  return `OMA Triggers: ${text}`;
}

export function failureNotice(error: unknown): string {
  return notice(printable(messageOf(error)));
}

import { quote } from '../text/display';
import { withoutTags } from './project-text';

/** Work that the user has asked one session to keep at. */
export interface Mode {
  readonly name: string;
  /** `undefined` while the mode waits for a session to take it. */
  readonly session?: string;
  readonly startedAt: string;
  readonly expiresAt: string;
}

/** How long a mode that was started outside any session waits for one. */
export const WAITING_MINUTES = 10;

export function isLive({ session, startedAt, expiresAt }: Mode, now: number): boolean {
  const waitedTooLong = session === undefined && now > Date.parse(startedAt) + WAITING_MINUTES * 60_000;
  return now < Date.parse(expiresAt) && !waitedTooLong;
}

/** For the model. */
export function describeMode({ name, expiresAt }: Mode): string {
  return `The mode ${withoutTags(quote(name))} is active in this session, until ${expiresAt} at the latest.`;
}

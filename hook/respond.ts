import { platform } from '#platform';
import { describeTooLong } from '../core/matcher/describe-bypass';
import { loadLanguage } from '../host/language';
import { claimEvent } from './claude-code/claim';
import { decode } from './claude-code/decode';
import { encode, type Reply } from './claude-code/encode';
import { dispatch } from './dispatch';
import { exit, isLaunched } from './exit';
import type { Input } from './input';
import { localeOfUser } from './language';
import { notice } from './notice';

/** `input` is `undefined` if it was too long to read. */
export async function replyTo(input: Input | undefined): Promise<Reply> {
  if (platform.env('OMA_DISABLE_TRIGGERS') === '1') return {};
  loadLanguage(localeOfUser);
  if (!input) return encode(undefined, [{ message: notice(describeTooLong()) }]);
  const { event, isTyped } = decode(input);
  if (!event || !claimEvent(input.fields ?? {})) return {};
  return encode(isTyped ? undefined : event, await dispatch(event));
}

export async function respond(input: Input | undefined): Promise<never> {
  // Input is empty if a runtime that the launcher tried earlier read the event and then crashed.
  if (isLaunched && input?.text === '') return platform.exit(1);
  const { stdout, stderr, exitCode = 0 } = await replyTo(input);
  if (stdout) platform.write('stdout', stdout);
  if (stderr) platform.write('stderr', stderr);
  // All is written, and winding down would wait for the runtime's background threads.
  return exit(exitCode);
}

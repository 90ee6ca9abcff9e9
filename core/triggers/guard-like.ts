/** Unknown keys of a trigger that look like a guard. Whatever was meant, it was not that the bare keyword should fire. */
import { t } from '@vscode/l10n';
import { quote } from '../text/display';

interface GuardLike {
  readonly message: string;
  /** How to mend it: another key, or `null` for removing it. Absent if only the author can tell. */
  readonly meant?: { meantKey: string } | { meantValue: null };
}

const EXCLUSION = /^(?:skip|not) ?(?:if|when)(?: |$)|unless|except|exclu[ds]|negative|제외/;
const CONDITION = /^(?:if|when)(?: |$)|^(?:only|guard|condition|cues?$)|힌트|조건|문맥/;
const HINTS = /hint|^h[int]{3}s$|cont?e?xt|^c[onte]{4}xt|^ctx/;
const REQUIRED = /req[ui]{1,2}[ir]|^(?:must|needs?)(?: |$)|필수/;

const misspelt = (key: string, meantKey: string): GuardLike => ({
  message: t(
    'The key {0} looks like a guard but is unknown, so the trigger is skipped. Did you mean {1}?',
    quote(key),
    quote(meantKey),
  ),
  meant: { meantKey },
});

const unknownSwitch = (key: string): GuardLike => ({
  message: t(
    'The key {0} looks like a guard but is unknown, so the trigger is skipped. To have a command confirmed, list it in "sensitiveCommands"; to turn a trigger off, remove it.',
    quote(key),
  ),
  meant: { meantValue: null },
});

/** As hints, its words would have the opposite effect. */
const exclusion = (key: string): GuardLike => ({
  message: t(
    'The key {0} is unknown, so the trigger is skipped. No field rules a prompt out: list the words that it needs in "context_hints".',
    quote(key),
  ),
});

export function guardLike(key: string, value: unknown): GuardLike | undefined {
  // Other tools have "argument-hint", and people comment a key out with "_" or "//".
  if (/^[_/#$]|^arg/i.test(key) || value === null) return undefined;
  const words = key.replace(/[_-]|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  if (words.includes('exact')) return misspelt(key, 'exact');
  if (typeof value === 'boolean') {
    const restrains = value ? /confirm|sensitive|^disabled?$/ : /^(?:enabled?|active)$/;
    return restrains.test(words) ? unknownSwitch(key) : undefined;
  }
  if (EXCLUSION.test(words)) return exclusion(key);
  if (REQUIRED.test(words)) return misspelt(key, 'context_required');
  return HINTS.test(words) || CONDITION.test(words) ? misspelt(key, 'context_hints') : undefined;
}

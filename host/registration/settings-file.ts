/** The user's settings.json, as registration reads and writes it. */
import { t } from '@vscode/l10n';
import isNewer from 'semver/functions/gt';
import { entriesOf, type HookEntry } from '../../core/claude-settings/entries';
import { CHOICES_KNOWN_UP_TO } from '../../core/claude-settings/other-settings';
import { faultSpan, rejectionOf, withWholeFileIgnored } from '../../core/claude-settings/rejection';
import { choiceFaults, hookShapeFaults } from '../../core/claude-settings/shape';
import { keySpan, type Document, type SyntaxProblem } from '../../core/document/document';
import { FileError } from '../../core/errors';
import { MAX_FILE_BYTES } from '../../core/limits';
import { parseSettings, withEntries } from '../../core/registration/edit-settings';
import { fatalEvents, type GroupsByEvent } from '../../core/registration/groups';
import { isOmaHook, withOmaRestored } from '../../core/registration/oma-hook';
import { quoteAll } from '../../core/text/display';
import { lineColumns } from '../../core/text/lines';
import { homeFolder } from '../locations';
import { readText, tooLargeMessage } from '../read-text';
import { ChangedMeanwhile, replaceText } from '../write-text';
import { backupPath, settingsPath, thisMachine } from './paths';
import { readOwn, writePrivate } from './private-file';
import { digestOf, type RegistrationRecord } from './record';

export interface Settings {
  /** `undefined` if there is no file. */
  readonly text: string | undefined;
  readonly document: Document;
}

const MAX_ATTEMPTS = 10;

export function refusal(path: string, { text }: Document, { span, message }: SyntaxProblem): FileError {
  const { line } = lineColumns(text)(span.start);
  return new FileError(`${path}:${line}`, message);
}

/** Why every Claude Code would ignore the whole file, as far as we know without asking one. */
export function knownRejection(path: string, document: Document): FileError | undefined {
  const rejection = rejectionOf(document);
  return (
    rejection && refusal(path, document, { ...rejection, message: withWholeFileIgnored(rejection.message) })
  );
}

/** Throws for a file that Claude Code would ignore. */
export function readSettings(): Settings {
  const text = readText(settingsPath());
  const document = parseSettings(text);
  const rejection = knownRejection(settingsPath(), document);
  if (rejection) throw rejection;
  return { text, document };
}

/** An old Claude Code ignores a whole file for one event that it does not know. */
export function unknownEvents(
  path: string,
  document: Document,
  claudeVersion: string | undefined,
): FileError | undefined {
  const events = claudeVersion ? fatalEvents(claudeVersion, document.value) : [];
  if (!claudeVersion || !events[0]) return undefined;
  const message = t(
    'Claude Code {0} does not know {1}, so it ignores the whole file. Update it.',
    claudeVersion,
    quoteAll(events),
  );
  return refusal(path, document, { span: keySpan(document, ['hooks', events[0]]), message });
}

/** A setting with a value that we do not know. Claude Code is `certain` to ignore the file, unless it is newer than we know. */
export function unknownChoice(
  path: string,
  document: Document,
  claudeVersion: string | undefined,
): { error: FileError; certain: boolean } | undefined {
  const [fault] = choiceFaults(document.value);
  if (!fault) return undefined;
  const certain = claudeVersion === undefined || !isNewer(claudeVersion, CHOICES_KNOWN_UP_TO);
  const doubt = t('Unless your Claude Code knows this value too, it ignores the whole file.');
  const message = certain ? withWholeFileIgnored(fault.message) : `${fault.message} ${doubt}`;
  return { error: refusal(path, document, { span: faultSpan(document, fault), message }), certain };
}

/** Throws where our entries could go in only by overwriting something of the user's. */
export function assertRoom({ document }: Settings, wanted: GroupsByEvent): void {
  for (const fault of hookShapeFaults(document.value)) {
    const [key, event, ...deeper] = fault.path;
    if (key !== 'hooks' || deeper.length > 0 || (event !== undefined && !wanted.has(String(event)))) continue;
    const message = `${fault.message} ${t('Mend it, then register again.')}`;
    throw refusal(settingsPath(), document, { span: faultSpan(document, fault), message });
  }
}

export function omaHooksIn(settings: unknown, root?: string): HookEntry[] {
  const places = { HOME: homeFolder(), CLAUDE_PROJECT_DIR: root };
  return entriesOf(settings).filter((entry) => isOmaHook(entry, places, readOwn));
}

/** The text that the file would have if we had never registered; `undefined` for no file. */
export function textWithoutUs({ text, document }: Settings, record?: RegistrationRecord): string | undefined {
  if (text === undefined) return undefined;
  if (record?.written === digestOf([text])) return record.original;
  const restored = withOmaRestored(document, record?.replaced ?? []);
  const result = withEntries(restored, thisMachine(), new Map(), parseSettings(record?.original).value);
  return result === document ? text : result.text;
}

export function writeSettings({ text }: Settings, after: string): void {
  // `unregister` could not read a file past the limit.
  if (Buffer.byteLength(after) > MAX_FILE_BYTES) throw new FileError(settingsPath(), tooLargeMessage());
  if (text !== undefined) writePrivate(backupPath(), readText(settingsPath(), { keepBom: true }) ?? text);
  replaceText(settingsPath(), text, after);
}

/** Claude Code writes the file too, without our lock. The work is then done again on what it wrote. */
export function retryingOnChange<Result>(work: () => Result): Result {
  for (let attempt = 1; ; attempt++) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof ChangedMeanwhile) || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

import { t } from '@vscode/l10n';
import { parseJson } from '../../core/document/json';
import { FileError, UserError } from '../../core/errors';
import { WAITING_MINUTES, type Mode } from '../../core/session/mode';
import { recordedMode } from '../../core/session/recorded-mode';
import { printable, quote } from '../../core/text/display';
import { readProjectFile } from '../../host/project-files';
import { describeFileFailure, errorCode } from '../../host/read-text';
import { isSessionId } from '../../host/state/folder';
import { listModes, startMode, stopMode } from '../../host/state/modes';
import { runningSessions } from '../../host/state/running-sessions';
import { loadUserConfig } from '../../host/user-config';
import { print, printJson, printNote } from '../output';
import { rootFrom, type ProjectOptions } from '../project-option';

export interface StopOptions extends ProjectOptions {
  readonly session?: string;
}

export interface StartOptions extends StopOptions {
  readonly minutes: number;
}

export interface StatusOptions extends ProjectOptions {
  readonly json?: boolean;
}

const MAX_NAME_LENGTH = 100;

function inProject<Result>(options: ProjectOptions, work: (root: string) => Result): Result {
  const root = rootFrom(options);
  try {
    return work(root);
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new FileError((error as NodeJS.ErrnoException).path ?? root, describeFileFailure(error));
  }
}

function namedSession({ session }: StopOptions): string | undefined {
  if (!session || isSessionId(session)) return session || undefined;
  throw new UserError(t('{0} is not the id of a session.', quote(session)));
}

function onlySession(root: string): string | undefined {
  const sessions = [...new Set(runningSessions(root))];
  if (sessions.length <= 1) return sessions[0];
  const advice = t(
    'Several sessions are open in this project. Run the command in one of them, or give --session one of these:',
  );
  throw new UserError([advice, ...sessions].join('\n'));
}

function describe({ name, session, startedAt, expiresAt }: Mode): string {
  const until = new Date(expiresAt).toLocaleString();
  if (session)
    return t('The mode {0} is active in session {1}, until {2}.', quote(name), printable(session), until);
  return t(
    'The mode {0} is waiting. The first session to start or end a turn here within {1} minutes takes it.',
    quote(name),
    Math.ceil(WAITING_MINUTES - (Date.now() - Date.parse(startedAt)) / 60_000),
  );
}

/** Without this, "No mode is active" would contradict what a new session is told. */
function noteRecordedMode(root: string): void {
  const text = (file: string): string | undefined => readProjectFile(root, file);
  const json = (file: string): unknown => parseJson(text(file) ?? '').value;
  const { found } = recordedMode({ text, json }, undefined, Date.now());
  if (!found) return;
  printNote(
    t(
      '{0} records the mode {1}. New sessions are told of it until you delete that file, but it keeps none going.',
      found.file,
      quote(found.name),
    ),
  );
}

export function start(name: string, options: StartOptions): void {
  if (name.trim() === '' || name.length > MAX_NAME_LENGTH)
    throw new UserError(t("A mode's name has 1 to {0} characters.", MAX_NAME_LENGTH));
  const isEnforced = loadUserConfig().features.includes('persistent-mode');
  inProject(options, (root) => {
    const now = Date.now();
    const mode = {
      name,
      session: namedSession(options) ?? onlySession(root),
      startedAt: new Date(now).toISOString(),
      expiresAt: new Date(now + options.minutes * 60_000).toISOString(),
    };
    if (!startMode(root, mode))
      throw new FileError(root, t('There is no .omao/ here. Run "oma-triggers init" first.'));
    print(describe(mode));
  });
  if (!isEnforced)
    printNote(
      t('Nothing keeps the session going until you run "oma-triggers register --with persistent-mode".'),
    );
}

export function stop(options: StopOptions): void {
  const session = namedSession(options);
  inProject(options, (root) => {
    // A waiting mode goes too, or this session would take it at the end of its turn.
    const modes = listModes(root).filter((mode) => !session || !mode.session || mode.session === session);
    for (const mode of modes) stopMode(root, mode.session);
    print(...modes.map(({ name }) => t('The mode {0} has ended.', quote(name))));
    if (modes.length === 0) print(session ? t('This session has no active mode.') : t('No mode is active.'));
    noteRecordedMode(root);
  });
}

export function status(options: StatusOptions): void {
  const modes = inProject(options, listModes);
  if (options.json) printJson({ modes: modes.map((mode) => ({ ...mode, session: mode.session ?? null })) });
  else print(...(modes.length > 0 ? modes.map(describe) : [t('No mode is active.')]));
  inProject(options, noteRecordedMode);
}

/** Our folder in Claude Code's config folder. */
export const FOLDER = 'oma-triggers';

/** Beside our folder, so that deleting the folder does not lose what is needed to undo a registration. */
export const RECORD = `${FOLDER}.registration.json`;

export const FORMAT_1_RECORD = `${FOLDER}/registration.json`;

/** In our folder. Without `.sh`: on Windows, Claude Code puts `bash` before a command that names such a file. */
export const LAUNCHER = 'launch';

/**
 * A launcher sets this variable, and the hook then adds `EXIT_OFFSET` to its exit code. Any other code comes from
 * a runtime that could not start, even 0 and the 2 that would block a tool call.
 */
export const LAUNCHED = 'OMA_TRIGGERS_LAUNCHED';
export const EXIT_OFFSET = 84;

/** In our folder: a file for each recent event, made by the one hook that answers it. */
export const CLAIMS = 'claims';

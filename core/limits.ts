/** Input past these is refused. They are listed for users in docs/trust.md. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_PROMPT_BYTES = 4 * 1024 * 1024;
export const MAX_TRIGGERS = 20_000;
/** Each needs about 200 bytes in the syntax tree. */
export const MAX_JSON_VALUES = 250_000;
export const MAX_JSON_COMMENTS = 100_000;
export const MAX_NESTING = 64;
export const MAX_WORDS_IN_LIST = 5000;
/** A hook that runs out of time lets the tool call through. */
export const MAX_CONFIG_LIST = 1000;
export const MAX_WORD_LENGTH = 200;
export const MAX_COMMAND_LENGTH = 200;
export const MAX_REPLY_LENGTH = 10_000;
/** The YAML library needs about 300 bytes a token, and looks each alias up by a scan of the document. */
export const MAX_YAML_TOKENS = 1_000_000;
export const MAX_YAML_ALIASES = 1000;

/** Prompts that ask for no suggestion. */

/** Claude Code passes a prompt that starts with such a path on as text. */
const SYSTEM_FOLDER =
  /^\/(?:tmp|etc|usr|var|opt|bin|sbin|lib|lib64|mnt|proc|sys|srv|nix|snap|private|volumes|applications|workspaces)(?![\w-]|:\w)/;
/** These folders are likely names for commands too, so what follows has to speak of a folder. */
const FOLDER_OR_COMMAND =
  /^\/(?:home|root|dev|run|boot|media|app|data|work|workspace|users|library|system|src|code|logs?|build|docs)(?:[가-힣,]| +(?:(?:is|isn't|are|was|has|had|keeps|got|gets|seems|looks|filled|folder|dir|directory|partition|volume|mount)\b|폴더|디렉|용량|파티션|[이가은는에을를] ))/;
/** No command has a second slash or a file's extension in its name. */
const COMMAND = /^\/[^\s/*.][^\s/]*(?<!\.[a-z]{1,4})(?:\s|$)/;

const LONGEST_COMMAND = 300;

/** `typed` is the folded prompt from where the user began to type. */
export function bypassIn(typed: string): 'noauto' | 'slash-command' | undefined {
  if (typed.startsWith('#')) return /^#noauto(?![\w-])/.test(typed) ? 'noauto' : undefined;
  if (!typed.startsWith('/')) return undefined;
  const start = typed.slice(0, LONGEST_COMMAND);
  return COMMAND.test(start) && !SYSTEM_FOLDER.test(start) && !FOLDER_OR_COMMAND.test(start)
    ? 'slash-command'
    : undefined;
}

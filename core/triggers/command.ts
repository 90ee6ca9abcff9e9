import { memoize } from '../collections';
import type { ProjectConfig } from '../config/project-config';
import { MAX_COMMAND_LENGTH } from '../limits';
import { composed } from '../text/fold';
import { matchesWildcard } from '../text/wildcard';

export type CommandHazard = 'too-long' | 'shell-syntax' | 'invisible';

/** A command is shown to the user and the model, so it must be one short, visible line that no shell would act on. */
export function commandHazard(command: string): CommandHazard | undefined {
  if (command.length > MAX_COMMAND_LENGTH) return 'too-long';
  if (/^[\w/:. =-]*$/.test(command)) return undefined;
  if (/\p{Default_Ignorable_Code_Point}|[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u.test(command)) return 'invisible';
  return /[;&|<>`$\\]/.test(command) ? 'shell-syntax' : undefined;
}

/** The command without its arguments. */
export function commandName(command: string): string {
  return command.trim().split(/\s/, 1)[0]!;
}

const comparable = (text: string): string => composed(text).toLowerCase().trim();
const comparablePatterns = memoize((patterns: readonly string[]) => patterns.map(comparable));

export function isSensitive(command: string, patterns: readonly string[]): boolean {
  function isListed(form: string): boolean {
    // A command is the same one with or without its slash.
    const bare = comparable(form).replace(/^\//, '');
    return comparablePatterns(patterns).some(
      (pattern) => matchesWildcard(pattern, `/${bare}`) || matchesWildcard(pattern, bare),
    );
  }
  const name = commandName(command);
  return isListed(command) || (name !== command && isListed(name));
}

/** A config that cannot be read, which is `undefined` here, may have named any command. */
export function sensitivityTest(configs: readonly ProjectConfig[] | undefined): (command: string) => boolean {
  return (command) =>
    configs?.some((config) => config.hidesSensitive || isSensitive(command, config.sensitiveCommands)) ??
    true;
}

const DANGEROUS_NAME =
  /(?<![a-z])((re|un)?deploy|destroy|release|roll-?back|delete|drop|purge|wipe|tear-?down|publish|terminate|nuke)(?![a-z])|배포|삭제|롤백|릴리[즈스]/i;
/** Words that are harmless apart, as "reset" and "push" are. */
const DANGEROUS_PHRASE =
  /(?<![a-z])(force.push|push.force|(push|ship|promote)\b.{1,30}\bto.prod(uction)?|(terraform|tf).apply|(reset|truncate)\b.{1,30}\b(db|database|tables?)|(db|database).(reset|truncate))(?![a-z])|(db|디비|데이터베이스) ?초기화|강제 ?푸[시쉬]/i;
/** "release-notes" is about a release; it does not make one. */
const HARMLESS_NAME =
  /(?<![a-z])(notes?|status|check|checklist|plan|preview|docs?|guide|logs?|report|review)$/i;

/** Whether a command or keyword names something that cannot be undone. */
export function looksRisky(name: string): boolean {
  return (DANGEROUS_NAME.test(name) || DANGEROUS_PHRASE.test(name)) && !HARMLESS_NAME.test(name);
}

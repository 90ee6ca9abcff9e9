/** OMA's own prompt hook, which ignores `context_hints` and so fires where ours holds back. */
import { commandOf, entriesOf, type HookEntry } from '../claude-settings/entries';
import { scriptsOf, type Places } from '../claude-settings/shell-command';
import type { Document } from '../document/document';
import { withGroup } from './edit-settings';

const EVENT = 'UserPromptSubmit';
const SCRIPT = 'hooks/user-prompt-submit.sh';

/** Many people's own hooks have the same name, so the folder or the script's text must be OMA's too. */
export function isOmaHook(
  entry: HookEntry,
  places: Places,
  read: (path: string) => string | undefined,
): boolean {
  const command = commandOf(entry);
  if (entry.event !== EVENT || !command.includes(SCRIPT)) return false;
  if (/(\/\.?oma|oh-my-aidlcops[^/]*)["']?\/hooks\/user-prompt-submit\.sh/.test(command)) return true;
  return scriptsOf(command, places).some(({ path }) =>
    /OMA_DISABLE_TRIGGERS|\.omao\//.test(read(path) ?? ''),
  );
}

/** The hook in a group of its own, as it can be put back. */
export function detach({ group, value }: HookEntry): object {
  return { ...group.value, hooks: [value] };
}

export function withOmaRestored(start: Document, groups: readonly object[]): Document {
  const commandsOf = (settings: unknown): string[] =>
    entriesOf(settings).flatMap((entry) => (entry.event === EVENT ? commandOf(entry) : []));
  return groups.reduce<Document>((document, group) => {
    const [command = ''] = commandsOf({ hooks: { [EVENT]: [group] } });
    return commandsOf(document.value).includes(command) ? document : withGroup(document, EVENT, group);
  }, start);
}

/** Claude Code's own commands, as of 2.1.358. `test/claude/catalogue.test.ts` holds the lists to the real program. */
import { NO_FIELDS } from './fields';
import { runnableIn, type Runnable } from './runnable';

const MODEL_MAY_CALL = (
  'claude-api code-review dataviz fewer-permission-prompts init keybindings-help loop plugin-authoring run ' +
  'schedule security-review simplify update-config workflow-authoring'
).split(' ');

const TYPED_ONLY = (
  'add-dir agents auto-mode-setup autocompact batch branch btw bug clear color compact config context copy cost debug deep-research ' +
  'diff doctor effort exit export fast feedback focus fork goal heapdump help hooks ide insights list-agents login logout mcp memory ' +
  'model output-style permissions plan plugin pr-comments recap release-notes reload-plugins reload-skills rename ' +
  'resume rewind run-skill-generator sandbox skills stats status statusline tasks team-onboarding terminal-setup ' +
  'theme usage verify'
).split(' ');

const ALIASES = new Map([['review', 'code-review']]);

/** By its name or an alias, without the slash. */
export function builtInCommand(typed: string): Runnable | undefined {
  const name = ALIASES.get(typed) ?? typed;
  const slashOnly = TYPED_ONLY.includes(name);
  if (!slashOnly && !MODEL_MAY_CALL.includes(name)) return undefined;
  return {
    ...runnableIn({ kind: 'command', name }, { ...NO_FIELDS, slashOnly }, 'built-in'),
    aliases: [...ALIASES].flatMap(([alias, meant]) => (meant === name ? `/${alias}` : [])),
  };
}

export function builtInCommands(): Runnable[] {
  return [...MODEL_MAY_CALL, ...TYPED_ONLY].map((name) => builtInCommand(name)!);
}

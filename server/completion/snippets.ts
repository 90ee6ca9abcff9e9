import { t } from '@vscode/l10n';
import type { ValuePath } from '../../core/document/document';
import type { FileKind } from '../../core/project/file-kind';
import { HOOK_DEPTH, isHookSettings } from '../schema/hook-settings';

export interface Snippet {
  readonly label: string;
  /** Values are in the syntax of LSP snippets, and are JSON, which is also YAML. */
  readonly fields: Readonly<Record<string, string>>;
}

function triggerSnippets(kind: FileKind): Snippet[] {
  const isSource = kind === 'plugin-source';
  const fields = {
    ...(isSource && { id: '"${1:id}"' }),
    keywords: '["${2:keyword}"]',
    command: '"${3:/command}"',
  };
  // OMA's own compiler rejects `context_hints` in a source.
  const guard = isSource ? 'context_required' : 'context_hints';
  return [
    { label: t('New trigger'), fields },
    { label: t('New trigger that needs a second word'), fields: { ...fields, [guard]: '["${4:word}"]' } },
  ];
}

function caseSnippets(): Snippet[] {
  const prompt = '"${1:prompt}"';
  return [
    { label: t('New case: suggests a command'), fields: { prompt, expect: '"${2:/command}"' } },
    { label: t('New case: suggests nothing'), fields: { prompt, expect: 'null' } },
    { label: t('New case: reaches a skill'), fields: { prompt, skill: '"${2:skill}"' } },
  ];
}

function hookSnippets({ length }: ValuePath): Snippet[] {
  const label = t('New command hook');
  const command = '"${1:command}"';
  if (length === HOOK_DEPTH) return [{ label, fields: { type: '"command"', command } }];
  return [{ label, fields: { hooks: `[{ "type": "command", "command": ${command} }]` } }];
}

/** The objects that could be written at a path. */
export function snippetsAt(kind: FileKind, path: ValuePath): Snippet[] {
  if (kind === 'table' && path.length === 0) return [{ label: t('New table'), fields: { triggers: '[$1]' } }];
  if (typeof path.at(-1) !== 'number') return [];
  if (isHookSettings(kind)) return path.length <= HOOK_DEPTH ? hookSnippets(path) : [];
  if (path.length !== 2) return [];
  return path[0] === 'triggers' ? triggerSnippets(kind) : path[0] === 'cases' ? caseSnippets() : [];
}

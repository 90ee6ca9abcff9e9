export const PROJECT_TABLE = '.omao/triggers.json';
export const PERSONAL_TABLE = '.omao/triggers.local.json';
/** From Claude Code's config folder. */
export const USER_TABLE = 'oma-triggers/triggers.json';
export const TESTS_FILE = '.omao/triggers.test.yaml';
export const TESTS_FILE_YML = '.omao/triggers.test.yml';
export const PROJECT_CONFIG = '.omao/oma-triggers.json';

export type FileKind =
  | 'table'
  /** Named like a table but outside `.omao/`. It is checked on its own, and only if it has our shape. */
  | 'loose-table'
  /** A table of the user's that lies outside the project. No rule checks it there. */
  | 'own-table'
  | 'plugin-source'
  | 'tests'
  | 'config'
  | 'skill'
  | 'kiro-meta'
  | 'command'
  | 'agent'
  | 'plugin-manifest'
  | 'marketplace'
  | 'plugin-hooks'
  | 'settings'
  /** Not read, but its name may be a slip for one that is. */
  | 'lookalike'
  /** A folder that discovery had to pass over. Its path ends in `/`. */
  | 'unread-folder';

const SPELLINGS: readonly [slip: RegExp, usual: string][] = [
  [/\.oma\.ya?ml(\.txt)?$/i, '.oma.yaml'],
  [/((?:^|\/)skills\/[^/]+\/)skills?\.md(\.txt)?$/i, '$1SKILL.md'],
  [/(^|\/)kiro\.meta\.ya?ml$/i, '$1kiro.meta.yaml'],
  [/(^|\/)\.claude\/settings?(\.local)?\.json[c5]?$/i, '$1.claude/settings$2.json'],
  [/(^|\/)\.claude-plugin\/plugin\.json$/i, '$1.claude-plugin/plugin.json'],
  [/(^|\/)hooks\/hooks\.json$/i, '$1hooks/hooks.json'],
];

/** A path with the letter case and the ending under which it is read, outside `.omao/`. */
export function usualSpelling(path: string): string | undefined {
  const spelling = SPELLINGS.find(([slip]) => slip.test(path));
  return spelling && path.replace(...spelling);
}

/** What a file is to us, by its path from the project root with `/` separators. */
export function fileKindOf(path: string): FileKind | undefined {
  if (path === PROJECT_TABLE || path === PERSONAL_TABLE) return 'table';
  if (path.endsWith('/')) return 'unread-folder';
  if (path === TESTS_FILE || path === TESTS_FILE_YML) return 'tests';
  if (path === PROJECT_CONFIG) return 'config';
  if (/\.oma\.ya?ml$/.test(path)) return 'plugin-source';
  if (/(^|[/.])triggers(\.[\w-]+)?\.json$/.test(path)) return 'loose-table';
  if (/(^|\/)SKILL\.md$/.test(path)) return 'skill';
  if (/(^|\/)kiro\.meta\.yaml$/.test(path)) return 'kiro-meta';
  if (/(^|\/)commands\/.+\.md$/.test(path)) return 'command';
  if (/(^|\/)\.claude-plugin\/plugin\.json$/.test(path)) return 'plugin-manifest';
  if (/(^|\/)\.claude-plugin\/marketplace\.json$/.test(path)) return 'marketplace';
  if (/(^|\/)agents\/.+\.md$/.test(path)) return 'agent';
  if (/(^|\/)hooks\/hooks\.json$/.test(path)) return 'plugin-hooks';
  if (/(^|\/)\.claude\/settings[^/]*\.json$/.test(path)) return 'settings';
  const looksLikeOurs = /^\.omao\/[^/]*(trig|gger)[^/]*\.(json[c5]?|ya?ml)(\.txt)?$/i.test(path);
  return looksLikeOurs || usualSpelling(path) ? 'lookalike' : undefined;
}

/** For a JSON file with another name that the user asks us to check. What does not parse is taken for a table. */
export function kindByContent(value: unknown): FileKind | undefined {
  if (typeof value !== 'object' || value === null || 'triggers' in value) return 'loose-table';
  return 'hooks' in value ? 'settings' : undefined;
}

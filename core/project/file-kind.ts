export const PROJECT_TABLE = '.omao/triggers.json';
export const PERSONAL_TABLE = '.omao/triggers.local.json';
export const TESTS_FILE = '.omao/triggers.test.yaml';
export const PROJECT_CONFIG = '.omao/oma-triggers.json';

export type FileKind =
  | 'table'
  /** Named like a table but outside `.omao/`. It is checked on its own, and only if it has our shape. */
  | 'loose-table'
  | 'plugin-source'
  | 'tests'
  | 'config'
  | 'skill'
  | 'kiro-meta'
  | 'command'
  | 'plugin-manifest'
  | 'plugin-hooks'
  | 'settings';

/** What a file is to us, by its path from the project root with `/` separators. */
export function fileKindOf(path: string): FileKind | undefined {
  if (path === PROJECT_TABLE || path === PERSONAL_TABLE) return 'table';
  if (path === TESTS_FILE) return 'tests';
  if (path === PROJECT_CONFIG) return 'config';
  if (/\.oma\.ya?ml$/.test(path)) return 'plugin-source';
  if (/(^|[/.])triggers(\.[\w-]+)?\.json$/.test(path)) return 'loose-table';
  if (/(^|\/)SKILL\.md$/.test(path)) return 'skill';
  if (/(^|\/)kiro\.meta\.yaml$/.test(path)) return 'kiro-meta';
  if (/(^|\/)commands\/.+\.md$/.test(path)) return 'command';
  if (/(^|\/)\.claude-plugin\/plugin\.json$/.test(path)) return 'plugin-manifest';
  if (/(^|\/)hooks\/hooks\.json$/.test(path)) return 'plugin-hooks';
  if (/(^|\/)\.claude\/settings[^/]*\.json$/.test(path)) return 'settings';
  return undefined;
}

/** For a JSON file with another name that the user asks us to check. What does not parse is taken for a table. */
export function kindByContent(value: unknown): FileKind | undefined {
  if (typeof value !== 'object' || value === null || 'triggers' in value) return 'loose-table';
  return 'hooks' in value ? 'settings' : undefined;
}

/** The paths that the project's config lists under `ignore`. They are neither checked nor compiled. */
import { memoize, stringsOf } from '../collections';
import { valueAt } from '../document/document';
import { composed } from '../text/fold';
import { gitPatterns } from './discover';
import { PROJECT_CONFIG } from './file-kind';
import { documentOf, type Project, type SourceFile } from './project';

export function ignorePatternsOf({ files }: Project): string[] {
  const config = files.get(PROJECT_CONFIG);
  return config ? patternsIn(config) : [];
}

const patternsIn = memoize((config: SourceFile) =>
  stringsOf([valueAt(documentOf(config).value, ['ignore'])].flat()).map((pattern) =>
    composed(pattern).replace(/^(!?)\.\//, '$1/'),
  ),
);
const matcherOf = memoize((patterns: string[]) => gitPatterns(patterns));

/** A folder's path ends in `/`. The config itself is always checked, so that a slip in it shows. */
export function isIgnored(project: Project, path: string): boolean {
  const patterns = ignorePatternsOf(project);
  return patterns.length > 0 && path !== PROJECT_CONFIG && matcherOf(patterns).ignores(path.normalize());
}

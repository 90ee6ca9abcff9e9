/** Files that were meant to be read, but whose names are a little off. */
import { t } from '@vscode/l10n';
import { quote } from '../text/display';
import { didYouMean } from '../text/suggest';
import {
  PERSONAL_TABLE,
  PROJECT_CONFIG,
  PROJECT_TABLE,
  TESTS_FILE,
  TESTS_FILE_YML,
  usualSpelling,
} from './file-kind';
import { isIgnored } from './ignored';
import { filesOf, type Project } from './project';

export interface MisnamedFile {
  readonly path: string;
  /** The name under which it would be read. */
  readonly intended: string;
}

const stemOf = (path: string): string => path.replace(/^\.omao\/|\.(json[c5]?|ya?ml)(\.txt)?$/gi, '');
const BY_STEM = new Map(
  [PROJECT_TABLE, PERSONAL_TABLE, TESTS_FILE, PROJECT_CONFIG].map((path) => [stemOf(path), path]),
);

function intendedPath({ files }: Project, path: string): string | undefined {
  const usual = usualSpelling(path);
  // Beside the real file, it is a draft or a page of notes.
  if (usual !== undefined) return files.has(usual) ? undefined : usual;
  return /^\.omao\/[^/]+$/i.test(path) ? BY_STEM.get(didYouMean(stemOf(path), BY_STEM.keys())!) : undefined;
}

/** The file that holds the routing tests, or would. */
export function testsPathOf({ files }: Project): string {
  return files.has(TESTS_FILE_YML) && !files.has(TESTS_FILE) ? TESTS_FILE_YML : TESTS_FILE;
}

export function misnamedFiles(project: Project): MisnamedFile[] {
  const unread = [
    ...filesOf(project, 'lookalike', 'loose-table'),
    ...filesOf(project, 'tests').filter(({ path }) => path !== testsPathOf(project)),
  ];
  return unread.flatMap(({ path }) => {
    const intended = intendedPath(project, path);
    return intended === undefined || isIgnored(project, path) ? [] : { path, intended };
  });
}

export function describeMisnamed({ files }: Project, { intended }: MisnamedFile): string {
  const name = quote(intended);
  return files.has(intended)
    ? t('This file is not read, as only {0} is. Move what it holds there.', name)
    : t('This file is not read under this name. Rename it to {0}.', name);
}

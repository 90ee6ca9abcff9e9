/** What git's history shows of the sources that are no longer here. */
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { awaitingEvidence, withEvidenceFrom } from '../../core/compile/stranded';
import type { Project } from '../../core/project/project';
import { errorCode } from '../read-text';
import { askGit, git } from './git';
import { loadRevision, notCheckedOut } from './git-project';

const SOURCES = ['*.oma.yaml', '*.oma.yml', '*SKILL.md', '*kiro.meta.yaml'];
const COMMITS_SEARCHED = 1000;
const DELETIONS_READ = 10;

/** `HEAD`, then the commit before each of the latest that deleted a source. */
function* earlierCommits(root: string): Generator<string> {
  const recent = askGit(root, 'rev-list', `--max-count=${COMMITS_SEARCHED}`, 'HEAD', '--');
  if (!recent) return;
  yield 'HEAD';
  const search = ['diff-tree', '--stdin', '-r', '-s', '--diff-filter=D', '--format=%P', '--', ...SOURCES];
  yield* git(root, search, `${recent}\n`).toString().split('\n').filter(Boolean).slice(0, DELETIONS_READ);
}

function isAbsent(path: string): boolean {
  try {
    lstatSync(path);
    return false;
  } catch (error) {
    return errorCode(error) === 'ENOENT';
  }
}

/** Runs git only if the table has an entry of ours whose source cannot be found. */
export function withHistory(root: string, loaded: Project): Project {
  if (awaitingEvidence(loaded).length === 0) return loaded;
  const hidden = notCheckedOut(root);
  const mayExist = (path: string): boolean =>
    !isAbsent(join(root, path)) || hidden.some((place) => `${path}/`.startsWith(`${place}/`));
  let project = loaded;
  for (const id of earlierCommits(root)) {
    project = withEvidenceFrom(project, loadRevision(root, { name: id, id }), mayExist);
    if (awaitingEvidence(project).length === 0) break;
  }
  return project;
}

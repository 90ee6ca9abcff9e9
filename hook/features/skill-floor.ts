/** Refuses to save a skill that the model could not choose well. Of other files, only the path is looked at. */
import { platform } from '#platform';
import { refuseBadLink } from '../../host/project-files';
import { readText } from '../../host/read-text';
import type { Effect, EventFor, HookContext } from '../feature';

/** With `/` separators, and without `.` and `..`. */
function normalizePath(path: string): string {
  const folders: string[] = [];
  for (const folder of path.split(/[\\/]+/)) {
    if (folder === '..') folders.pop();
    else if (folder !== '.') folders.push(folder);
  }
  return folders.join('/').replace(/\/$/, '');
}

function isSkillFile(path: string): boolean {
  const owner = /^(.*)\/skills\/[^/]+\/SKILL\.md$/.exec(normalizePath(path))?.[1];
  if (owner === undefined) return false;
  return (
    /(^|\/)\.claude$/.test(owner) || owner === normalizePath(platform.env('CLAUDE_CONFIG_DIR') || '.claude')
  );
}

export async function handle(
  { call, folder }: EventFor<'skill-floor'>,
  { roots }: HookContext,
): Promise<Effect | undefined> {
  if (call.kind !== 'file' || !call.path?.endsWith('SKILL.md')) return undefined;
  const isAbsolute = /^([a-z]:)?[\\/]/i.test(call.path);
  const path = isAbsolute ? call.path : `${folder ?? roots[0]}/${call.path}`;
  if (!isSkillFile(path)) return undefined;

  const judge = await import('../skill-judge');
  if (call.content !== undefined) return { refusal: judge.refusalOfWrite(call.content) };
  if (!call.change) return undefined;
  const file = path.replaceAll('\\', '/');
  refuseBadLink(roots[0], file);
  return { refusal: judge.refusalOfEdit(readText(file) ?? '', call.change) };
}

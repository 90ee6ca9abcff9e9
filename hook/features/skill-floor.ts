/** Refuses to save a skill that the model could not choose well. Other files get no further than the path. */
import { isRecord } from '../../core/collections';
import type { Effect, HookContext, HookEvent } from '../feature';
import type { Io } from '../io';
import type * as SkillJudge from '../parts/skill-judge';

/** With `/` separators, and without `.` and `..`. */
function tidy(path: string): string {
  const folders: string[] = [];
  for (const folder of path.split(/[\\/]+/)) {
    if (folder === '..') folders.pop();
    else if (folder !== '.') folders.push(folder);
  }
  return folders.join('/').replace(/\/$/, '');
}

function isSkillFile(io: Io, path: string): boolean {
  const owner = /^(.*)\/skills\/[^/]+\/SKILL\.md$/.exec(tidy(path))?.[1];
  if (owner === undefined) return false;
  return /(^|\/)\.claude$/.test(owner) || owner === tidy(io.env('CLAUDE_CONFIG_DIR') || '.claude');
}

export function handle(
  { tool_name, tool_input, cwd }: HookEvent,
  { io, root }: HookContext,
): Effect | undefined {
  const input = isRecord(tool_input) ? tool_input : {};
  const { file_path, content, old_string, new_string, replace_all } = input;
  if (typeof file_path !== 'string' || !file_path.endsWith('SKILL.md')) return undefined;
  const isAbsolute = /^([a-z]:)?[\\/]/i.test(file_path);
  const path = isAbsolute ? file_path : `${typeof cwd === 'string' ? cwd : root}/${file_path}`;
  if (!isSkillFile(io, path)) return undefined;

  const judge = io.load<typeof SkillJudge>('skill-judge');
  if (tool_name === 'Write')
    return typeof content === 'string' ? { refusal: judge.write(content) } : undefined;
  if (typeof old_string !== 'string' || typeof new_string !== 'string') return undefined;
  const change = { from: old_string, to: new_string, everywhere: replace_all === true };
  return { refusal: judge.edit(io.readToolFile(path.replaceAll('\\', '/')) ?? '', change) };
}

/** Which entries of the table `compile` may replace or remove. That a source cannot be found is no evidence. */
import { skillBeside } from '../catalogue/own';
import { commandOf } from '../catalogue/shelf';
import { groupBy, isRecord, memoize, stringsOf } from '../collections';
import { valueAt } from '../document/document';
import { frontMatterEnd } from '../document/front-matter';
import { documentOf, filesOf, type Project, type SourceFile } from '../project/project';
import { isOwned } from '../triggers/merge';
import type { Trigger } from '../triggers/trigger';
import { recordedPath } from './fingerprint';
import { pluginNameOf, triggerSources } from './sources';

/** The same for a source's trigger and its compiled entry, whatever else has changed. */
export function entryName({ plugin, id, command }: Trigger): string {
  return `${plugin}\0${id ?? command}`;
}

/** A trigger that moved to another source, or whose plugin was renamed, still has one of these. */
function likenessesOf({ id, command, keys, topic }: Trigger): string[] {
  const words = keys.join('\n');
  const byId = id === undefined ? [] : [`${id}\0${command}\0`, `${id}\0\0${words}`];
  return [...byId, `\0${command}\0${words}`, ...(topic ? [words] : [])];
}

/** The words in a file's other lists, or `undefined` if its triggers may be there in a form that we do not read. */
const wordsBesideTriggers = memoize((file: SourceFile): Set<string> | undefined => {
  const { value, error } = documentOf(file);
  if (error || !isRecord(value)) return undefined;
  const path = file.kind === 'kiro-meta' ? ['kiro', 'trigger_keywords'] : ['triggers'];
  const list = valueAt(value, path) ?? [];
  if (!Array.isArray(list) || (file.kind !== 'plugin-source' && list.length > 0)) return undefined;
  // A "---" in a description ends the front matter early.
  if (file.kind === 'skill' && /^triggers:/m.test(file.text.slice(frontMatterEnd(file.text))))
    return undefined;

  const holder = valueAt(value, path.slice(0, -1));
  const words = new Set<string>();
  const pending: unknown[] = [value];
  for (const parent of pending) {
    // Indented too far, the key becomes part of the text above it.
    if (typeof parent === 'string' && /(^|\s)triggers:\s*[[-]/.test(parent)) return undefined;
    for (const word of stringsOf(parent)) words.add(word);
    for (const [key, child] of typeof parent === 'object' ? Object.entries(parent ?? {}) : []) {
      if (parent === holder && key === path.at(-1)) continue;
      if (/^tri+g+e?r/i.test(key)) return undefined;
      pending.push(child);
    }
  }
  return words;
});

/** Whether a file that once gave the trigger, and now does not, plainly has it no more. */
export function hasDropped(file: SourceFile, { keywords }: Trigger): boolean {
  const words = wordsBesideTriggers(file);
  return words !== undefined && !keywords.every((keyword) => words.has(keyword));
}

const possibleSources = memoize((project: Project) => ({
  plugins: groupBy(
    triggerSources(project).flatMap(({ file }) => (file.kind === 'plugin-source' ? file : [])),
    pluginNameOf,
  ),
  skill: groupBy(filesOf(project, 'skill'), ({ path }) => commandOf(skillBeside(project, path))),
  kiro: groupBy(filesOf(project, 'kiro-meta'), ({ path }) => commandOf(skillBeside(project, path))),
}));

/** The files here that an entry would have been compiled from. */
export function originsOf(project: Project, entry: Trigger): SourceFile[] {
  const { plugin, id, command, topic } = entry;
  const { plugins, skill, kiro } = possibleSources(project);
  if (topic && id?.startsWith('skill-')) return skill.get(command) ?? [];
  if (topic && id?.startsWith('kiro-')) return kiro.get(command) ?? [];
  const recorded = recordedPath(project, entry);
  return (plugins.get(plugin!) ?? []).filter(({ path }) => path === (recorded ?? path));
}

/** The entries with `plugin` that a source still gives, or is known to have dropped. */
export function accountedFor(project: Project, entries: readonly Trigger[]): Set<Trigger> {
  const given = triggerSources(project).flatMap(({ triggers }) => triggers);
  const names = new Set(given.map(entryName));
  let likenesses: Set<string> | undefined;

  function isAccountedFor(entry: Trigger): boolean {
    if (project.withdrawn?.has(entryName(entry))) return true;
    // Where plugins share a name, so may their triggers.
    if (names.has(entryName(entry)) && recordedPath(project, entry) === undefined) return true;
    const origins = originsOf(project, entry);
    if (origins.length > 0 && origins.every((file) => hasDropped(file, entry))) return true;
    likenesses ??= new Set(given.flatMap(likenessesOf));
    return likenessesOf(entry).some((likeness) => likenesses!.has(likeness));
  }

  return new Set(entries.filter((entry) => isOwned(entry) && isAccountedFor(entry)));
}

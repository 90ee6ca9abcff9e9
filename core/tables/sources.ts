/** The files whose triggers `compile` merges into the project's table. */
import { memoize } from '../collections';
import { valueAt } from '../document/document';
import { isIgnored } from '../project/ignored';
import { documentOf, filesOf, type Project, type SourceFile } from '../project/project';
import { refuseCutWords } from './cut-words';
import { skillSources } from './skill-keywords';
import { readTriggerList, type TriggerList } from '../triggers/trigger-list';

export interface TriggerSource extends TriggerList {
  readonly file: SourceFile;
}

export function pluginNameOf(file: SourceFile): string {
  const plugin = valueAt(documentOf(file).value, ['plugin']);
  return typeof plugin === 'string' ? plugin : file.path.replace(/^.*\/|\.oma\.ya?ml$/g, '');
}

export const readPluginSource = memoize((file: SourceFile): TriggerSource => {
  const document = documentOf(file);
  const list = readTriggerList(valueAt(document.value, ['triggers']) ?? [], file.path);
  const plugin = pluginNameOf(file);
  return {
    ...list,
    file,
    triggers: list.triggers.map((trigger) => refuseCutWords(document, { ...trigger, plugin })),
  };
});

/** In path order. Each of their triggers has a `plugin`. */
export const triggerSources = memoize((project: Project): readonly TriggerSource[] => {
  const sources = [...filesOf(project, 'plugin-source').map(readPluginSource), ...skillSources(project)];
  const byPath = new Map(sources.map((source) => [source.file.path, source]));
  return [...project.files.keys()]
    .flatMap((path) => byPath.get(path) ?? [])
    .filter(({ file }) => !isIgnored(project, file.path));
});

import { fileKindOf } from '../../core/project/file-kind';
import { createProject } from '../../core/project/project';
import { liveTable } from '../../core/tables/tables';

export const asText = (content) =>
  typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`;

/** A project in memory, from paths to text or to JSON values. */
export function projectOf(files, settings = {}) {
  return createProject(
    Object.entries(files).map(([path, content]) => ({ path, kind: fileKindOf(path), text: asText(content) })),
    { defaults: true, ...settings },
  );
}

/** The table of these triggers alone, without the built-in ones. */
export function tableOf(...triggers) {
  return liveTable(projectOf({ '.omao/triggers.json': { defaults: false, triggers } }));
}

/** Where the parts of a trigger are written. Built-in triggers are in no file of the project. */
import type { ValuePath } from '../document/document';
import type { Trigger } from '../triggers/trigger';
import { locateValue, type Location, type Project } from '../project/project';

function locate(project: Project, trigger: Trigger, path: ValuePath): Location | undefined {
  const file = project.files.get(trigger.file);
  return file && locateValue(file, path);
}

export function locateKeyword(project: Project, trigger: Trigger, index = 0): Location | undefined {
  return locate(project, trigger, [...trigger.keywordsPath, index]);
}

export function locateCommand(project: Project, trigger: Trigger): Location | undefined {
  return locate(project, trigger, trigger.commandPath);
}

/** With no steps, the whole trigger. */
export function locateField(project: Project, trigger: Trigger, ...steps: ValuePath): Location | undefined {
  return locate(project, trigger, [...trigger.path, ...steps]);
}

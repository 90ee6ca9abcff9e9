/** As much of the live table as bears on one prompt. */
import { readProjectConfig } from '../core/config/project-config';
import { parseJson } from '../core/document/json';
import { readJson } from '../core/document/json-value';
import { FileError } from '../core/errors';
import { PERSONAL_TABLE, PROJECT_TABLE } from '../core/project/file-kind';
import { BUILT_IN_TRIGGERS } from '../core/triggers/built-in';
import { sensitivityTest } from '../core/triggers/command';
import { faultOf } from '../core/triggers/fault';
import { shortlistFor } from '../core/triggers/shortlist';
import { resolveTable, type Table, type TableFault } from '../core/triggers/table';
import { whyInvalid, type Trigger } from '../core/triggers/trigger';
import { readTable, type TriggerList } from '../core/triggers/trigger-list';
import type { HookContext } from './feature';
import { projectConfigFiles, readFile } from './project';

function lazySensitivityTest(context: HookContext): Table['isSensitive'] {
  const read = (): Table['isSensitive'] => {
    try {
      return sensitivityTest(projectConfigFiles(context).map(({ value }) => readProjectConfig(value)));
    } catch {
      return sensitivityTest(undefined);
    }
  };
  let test: Table['isSensitive'] | undefined;
  return (command) => (test ??= read())(command);
}

export function readLiveTable(context: HookContext, prompt: string): Table {
  const lower = [...BUILT_IN_TRIGGERS];
  let fault: TableFault | undefined;

  /** From the lowest layer up. */
  function readLayer(file: string): TriggerList | undefined {
    let text: string | undefined;
    try {
      text = readFile(context, file);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      fault = { file, line: 1, message: error.reason };
    }
    if (text === undefined) return undefined;
    const { value, error } = readJson(text);
    const list = readTable(value, file, shortlistFor(prompt, lower));
    if (list.problem) fault = error ? { file, ...error } : faultOf(file, parseJson(text), list);
    lower.push(...list.triggers);
    return list;
  }

  const [project, personal] = [readLayer(PROJECT_TABLE), readLayer(PERSONAL_TABLE)];
  const { defaults } = context.userConfig;
  return resolveTable({ personal, project, defaults, fault, isSensitive: lazySensitivityTest(context) });
}

/** Where and why a trigger is invalid. Only the slow parser knows lines, so the file is read again for this. */
export function faultOfTrigger(context: HookContext, trigger: Trigger): TableFault {
  const { file, problems, commandPath } = trigger;
  const problem = { path: problems[0]?.path ?? commandPath, message: whyInvalid(trigger) };
  return faultOf(file, parseJson(readFile(context, file) ?? ''), { triggers: [], problem })!;
}

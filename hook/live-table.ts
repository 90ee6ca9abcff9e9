/** As much of the live table as bears on one prompt. */
import { readProjectConfig } from '../core/config/project-config';
import { parseJson } from '../core/document/json';
import { readJson } from '../core/document/json-value';
import { PERSONAL_TABLE, PROJECT_TABLE } from '../core/project/file-kind';
import type { SourceFile } from '../core/project/project';
import { BUILT_IN_TRIGGERS } from '../core/triggers/built-in';
import { sensitivityTest } from '../core/triggers/command';
import { faultOf } from '../core/triggers/fault';
import { mayRepeatGuards, refuseRepeatedGuards } from '../core/triggers/repeated-guards';
import { shortlistFor } from '../core/triggers/shortlist';
import { resolveTable, type Table, type TableFault } from '../core/triggers/table';
import { firstProblem, type ShapeProblem, type Trigger } from '../core/triggers/trigger';
import { readTable, type TriggerList } from '../core/triggers/trigger-list';
import { ownTables, tableAt } from '../host/own-tables';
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

export interface LiveTable {
  readonly table: Table;
  /** Where and why one of its triggers is invalid. */
  readonly faultOfTrigger: (trigger: Trigger) => TableFault;
}

export function readLiveTable(context: HookContext, prompt: string): LiveTable {
  const lower = [...BUILT_IN_TRIGGERS];
  const texts = new Map<string, string>();
  let fault: TableFault | undefined;

  // Only the slow parser knows lines.
  const locate = (file: string, problem: ShapeProblem): TableFault =>
    faultOf(file, parseJson(texts.get(file)!), { triggers: [], problem })!;

  function readLayer(source: SourceFile | undefined): TriggerList | undefined {
    if (!source) return undefined;
    const { path: file, text, unreadable } = source;
    texts.set(file, text);
    const { value, error } = unreadable ? { error: { line: 1, message: unreadable } } : readJson(text);
    const list = readTable(value, file, shortlistFor(prompt, lower));
    if (list.problem) fault = error ? { file, ...error } : locate(file, list.problem);
    lower.push(...list.triggers);
    return mayRepeatGuards(text, value, list) ? refuseRepeatedGuards(parseJson(text), list) : list;
  }

  const inProject = (path: string): SourceFile | undefined => tableAt(path, () => readFile(context, path));
  const own = ownTables(context.roots[0]);
  // From the lowest layer up, as each shortlist goes by the layers below it.
  const user = readLayer(own.user());
  const project = readLayer(inProject(PROJECT_TABLE));
  const personal = readLayer(inProject(PERSONAL_TABLE) ?? own.inMainCheckout());
  const { defaults } = context.userConfig;
  return {
    table: resolveTable({
      personal,
      project,
      user,
      defaults,
      fault,
      isSensitive: lazySensitivityTest(context),
    }),
    faultOfTrigger: (trigger) => locate(trigger.file, firstProblem(trigger)),
  };
}

import { t } from '@vscode/l10n';
import { callerNotice, callerOf } from '../catalogue/caller';
import { findRunnable } from '../catalogue/catalogue';
import { explain, type Explanation } from '../matcher/explain';
import { rankSkills, type RankedSkill } from '../skills/rank';
import type { Project } from '../project/project';
import { commandName } from '../triggers/command';
import { commandFor, hookNote, isForHook } from './hook-note';
import { compiledTable, tableFor } from './tables';

/** What `match` and Test Prompt say about a prompt. */
export interface PromptReport extends Explanation {
  /** Set where the hook answers otherwise, now or after `compile`. */
  readonly note?: string;
  /** The likeliest skills, best first. Show `estimateNotice` with them. */
  readonly skills: readonly RankedSkill[];
}

function compileNote(project: Project, prompt: string, shown: string | null): string | undefined {
  const command = commandFor(compiledTable(project), prompt);
  if (command === shown) return undefined;
  return t('After "compile", this prompt will suggest {0}.', command ?? t('nothing'));
}

/** With the path of a source file, explains by the table as it would be compiled; else as the hook does. */
export function reportOnPrompt(project: Project, prompt: string, path?: string): PromptReport {
  const table = tableFor(project, path);
  const routing = explain(table, prompt);
  // With a typed command the model has no skill to choose.
  const isChosen = routing.bypass === 'slash-command';
  const { command } = routing;
  const note = isForHook(project, table)
    ? (hookNote(project, prompt, command) ?? compileNote(project, prompt, command))
    : undefined;
  const notice = command && callerNotice(callerOf(findRunnable(project, commandName(command))), command);
  const summary = notice ? `${routing.summary} · ${notice}` : routing.summary;
  return { ...routing, summary, skills: isChosen ? [] : rankSkills(project, prompt), note };
}

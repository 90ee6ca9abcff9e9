import { t } from '@vscode/l10n';
import { explain, type Explanation } from '../matcher/explain';
import { route } from '../matcher/match';
import { rankSkills, type RankedSkill } from '../skills/rank';
import type { Project } from '../project/project';
import { compiledTable, liveTable, tableFor } from './tables';

/** What `match` and Test Prompt say about a prompt. */
export interface PromptReport extends Explanation {
  /** Set where the live table and the table as it would be compiled disagree. */
  readonly note?: string;
  /** The likeliest skills, best first. Show `estimateNotice` with them. */
  readonly skills: readonly RankedSkill[];
}

/** With the path of a source file, explains by the table as it would be compiled; else as the hook does. */
export function reportOnPrompt(project: Project, prompt: string, path?: string): PromptReport {
  const [table, live, compiled] = [tableFor(project, path), liveTable(project), compiledTable(project)];
  const routing = explain(table, prompt);
  // With a typed command the model has no skill to choose.
  const isChosen = routing.bypass === 'slash-command';
  const explanation = { ...routing, skills: isChosen ? [] : rankSkills(project, prompt) };
  if (live === compiled || (table !== live && table !== compiled)) return explanation;

  const other = route(table === live ? compiled : live, prompt)?.trigger.command ?? null;
  if (other === explanation.command) return explanation;
  const outcome = other ?? t('nothing');
  const note =
    table === live
      ? t('After "compile", this prompt will suggest {0}.', outcome)
      : t('Until "compile" is run, the hook suggests {0}.', outcome);
  return { ...explanation, note };
}

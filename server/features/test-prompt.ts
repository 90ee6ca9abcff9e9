import { createProject, locateValue } from '../../core/project/project';
import { reportOnPrompt } from '../../core/tables/prompt-report';
import { triggerName } from '../../core/triggers/trigger';
import { loadUserConfig } from '../../host/user-config';
import { locateRow } from '../locate-trigger';
import type { TestPromptParams, TestPromptResult } from '../protocol';
import type { Session } from '../session';
import { nameOf, takesCommands } from './projects';

export function testPrompt(session: Session, { uri, prompt }: TestPromptParams): TestPromptResult {
  const { workspace } = session;
  const snapshot = workspace.snapshotFor(uri)?.withOwnTables();
  const project = snapshot?.project ?? createProject([], { defaults: loadUserConfig().defaults });
  const path = uri === undefined ? undefined : workspace.sourceAt(uri)?.file.path;
  const { command, summary, note, triggers, skills } = reportOnPrompt(project, prompt, path);
  return {
    project: snapshot && takesCommands(session, snapshot) ? nameOf(session, snapshot) : undefined,
    command,
    summary,
    note,
    triggers: triggers.map(({ row, ...verdict }) => ({
      ...verdict,
      name: triggerName(row.trigger),
      layer: row.layer,
      location: locateRow(snapshot, row, row.trigger.keywords.indexOf(verdict.keyword)),
    })),
    skills: skills.map(({ skill, terms }) => ({
      name: skill.name,
      terms,
      location: snapshot!.locate(locateValue(skill.file, ['description'])),
    })),
  };
}

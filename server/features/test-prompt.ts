import { locateKeyword } from '../../core/tables/locate';
import { createProject, locateValue } from '../../core/project/project';
import { reportOnPrompt } from '../../core/tables/prompt-report';
import { triggerName } from '../../core/triggers/trigger';
import { loadUserConfig } from '../../host/user-config';
import type { TestPromptParams, TestPromptResult } from '../protocol';
import type { Session } from '../session';

export function testPrompt({ workspace }: Session, { uri, prompt }: TestPromptParams): TestPromptResult {
  const snapshot = workspace.snapshotFor(uri)?.withOwnTables();
  const project = snapshot?.project ?? createProject([], { defaults: loadUserConfig().defaults });
  const path = uri === undefined ? undefined : workspace.sourceAt(uri)?.file.path;
  const { command, summary, note, triggers, skills } = reportOnPrompt(project, prompt, path);
  return {
    root: snapshot?.uri,
    command,
    summary,
    note,
    triggers: triggers.map(({ row: { trigger, layer }, ...verdict }) => ({
      ...verdict,
      name: triggerName(trigger),
      layer,
      location: snapshot?.locate(locateKeyword(project, trigger, trigger.keywords.indexOf(verdict.keyword))),
    })),
    skills: skills.map(({ skill, terms }) => ({
      name: skill.name,
      terms,
      location: snapshot!.locate(locateValue(skill.file, ['description'])),
    })),
  };
}

/** The keywords that a skill declares, in its front matter or its Kiro sidecar, as one topic trigger a file. */
import { t } from '@vscode/l10n';
import { skillBeside } from '../catalogue/own';
import { commandOf } from '../catalogue/shelf';
import { isRecord, memoize, stringsOf } from '../collections';
import { valueAt, type ValuePath } from '../document/document';
import { frontMatterEnd, opensWithBareCarriageReturn } from '../document/front-matter';
import { PROJECT_CONFIG } from '../project/file-kind';
import { documentOf, filesOf, type Project, type SourceFile } from '../project/project';
import { refuseCutWords } from './cut-words';
import type { TriggerSource } from './sources';
import { readTrigger, type ShapeProblem } from '../triggers/trigger';
import { filesInUse, isExample, placementOf } from '../catalogue/placement';
import { skillsOf } from '../skills/skill';

/** The `plugin` of the compiled triggers of skills that belong to no plugin. */
const PROJECT_SKILLS = 'skills';

function keywordsPathOf({ kind }: SourceFile): ValuePath {
  return kind === 'skill' ? ['triggers'] : ['kiro', 'trigger_keywords'];
}

/** Other tools keep a map under this key, or a list of maps. Only a list of words is ours. */
const FOREIGN_TRIGGERS = /^triggers:\s*(\{|(- )?[\w-]+:\s)/m;

function hasTriggersKey(text: string): boolean {
  const end = opensWithBareCarriageReturn(text) ? text.indexOf('---', 3) : frontMatterEnd(text);
  return /^[ \t"'{]*triggers\b/m.test(text.slice(0, end ?? 0));
}

/** A broken file counts if it might: `compile` must not drop a skill's trigger over a typing slip. */
const declaresKeywords = memoize((file: SourceFile): boolean => {
  if (file.unreadable) return true;
  const isSkill = file.kind === 'skill';
  if (isSkill && !hasTriggersKey(file.text)) return false;
  const { value, error } = documentOf(file);
  if (error) return !isSkill || !FOREIGN_TRIGGERS.test(file.text);
  if (misshapenSidecar(file)) return true;
  const keywords = valueAt(value, keywordsPathOf(file)) ?? [];
  if (!Array.isArray(keywords)) return !isSkill;
  return keywords.length > 0 && !(isSkill && keywords.every(isRecord));
});

function misshapenSidecar(file: SourceFile): ShapeProblem | undefined {
  if (file.kind !== 'kiro-meta' || isRecord(valueAt(documentOf(file).value, ['kiro']) ?? {}))
    return undefined;
  return {
    path: ['kiro'],
    message: t('"kiro" must be an object, with the keywords under "trigger_keywords".'),
  };
}

function readSource(project: Project, file: SourceFile): TriggerSource {
  const path = keywordsPathOf(file);
  const keywords = valueAt(documentOf(file).value, path);
  if (!Array.isArray(keywords)) {
    const message = t('"{0}" must be a list, such as ["one", "two"].', path.at(-1)!);
    return { file, triggers: [], problem: misshapenSidecar(file) ?? { path, message } };
  }
  const skill = skillBeside(project, file.path);
  const command = commandOf(skill);
  const id = `${file.kind === 'skill' ? 'skill' : 'kiro'}-${command.slice(1).replace(':', '-')}`;
  const plugin = skill.plugin ?? PROJECT_SKILLS;
  const trigger = readTrigger({ id, plugin, keywords, command, topic: true }, file.path, []);
  const problems = trigger.problems.map((problem) => ({
    ...problem,
    path: [...path, ...problem.path.slice(1)],
  }));
  const commandPath = file.kind === 'skill' ? ['name'] : path;
  return {
    file,
    triggers: [
      refuseCutWords(documentOf(file), { ...trigger, path, keywordsPath: path, commandPath, problems }),
    ],
  };
}

function skillTriggersSetting(project: Project): unknown {
  const config = project.files.get(PROJECT_CONFIG);
  return config && valueAt(documentOf(config).value, ['skillTriggers']);
}

/** Examples give no triggers, and another agent's skills only where the project has none of that name. */
export function skillSources(project: Project): TriggerSource[] {
  const skills = skillTriggersSetting(project) === false ? [] : skillsOf(project);
  const sources = [...skills.map(({ file }) => file), ...filesInUse(project, 'kiro-meta')]
    .filter((file) => declaresKeywords(file) && !isExample(project, file.path))
    .map((file) => ({ source: readSource(project, file), apart: placementOf(project, file.path).apart }));
  const takenIds = new Set(
    sources.flatMap(({ source, apart }) => (apart ? [] : source.triggers.map(({ id }) => id))),
  );
  return sources
    .filter(
      ({ source, apart }) =>
        !apart || source.triggers.every(({ id }) => !takenIds.has(id) && takenIds.add(id)),
    )
    .map(({ source }) => source);
}

/** Someone who tries the key out writes no more lists than this before a first `compile`. */
const MOST_ON_TRIAL = 3;

/** Other tools take a slash command, a glob, a regular expression or a whole sentence. */
export const isNoKeyword = (entry: string): boolean => /^\/|[*\\|]|^(?:\S+ ){7}/.test(entry);

/** The skills' lists, if they were likely written for another tool and the project does not route with ours yet. */
export const foreignLists = memoize((project: Project): ReadonlyMap<string, readonly string[]> => {
  const isAdopted =
    skillTriggersSetting(project) === true || filesOf(project, 'table', 'tests', 'plugin-source').length > 0;
  if (isAdopted) return new Map();
  const lists = new Map(
    skillSources(project)
      .filter(({ file }) => file.kind === 'skill')
      .map(({ file }) => [file.path, stringsOf(valueAt(documentOf(file).value, keywordsPathOf(file)))]),
  );
  return lists.size > MOST_ON_TRIAL || [...lists.values()].flat().some(isNoKeyword) ? lists : new Map();
});

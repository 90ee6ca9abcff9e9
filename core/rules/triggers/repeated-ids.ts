/** The part of the `schema` rule that looks across triggers and files. */
import { t } from '@vscode/l10n';
import { setValue } from '../../edit/edit';
import { PROJECT_TABLE } from '../../project/file-kind';
import { locateField } from '../../tables/locate';
import type { Project } from '../../project/project';
import { compiledCopies, tableFileOf } from '../../tables/tables';
import { quote } from '../../text/display';
import { isOwned } from '../../triggers/merge';
import { triggerSources } from '../../tables/sources';
import type { Trigger } from '../../triggers/trigger';
import type { Fix, Report } from '../rule';
import { dialectOf, editTrigger } from './fixes';
import { related } from './related';
import { tableFiles } from './scope';

function renameId(project: Project, trigger: Trigger, all: readonly Trigger[]): Fix | undefined {
  if (dialectOf(project, trigger) === 'skill') return undefined;
  const taken = new Set(all.map(({ id }) => id));
  let suffix = 2;
  while (taken.has(`${trigger.id}-${suffix}`)) suffix++;
  const id = `${trigger.id}-${suffix}`;
  return editTrigger(project, trigger, t('Change to {0}', quote(id)), (document) =>
    setValue(document, [...trigger.path, 'id'], id),
  );
}

function* repeatsAmong(project: Project, triggers: readonly Trigger[]): Generator<Report> {
  const firsts = new Map<string, Trigger>();
  for (const trigger of triggers) {
    if (trigger.id === undefined) continue;
    const first = firsts.get(trigger.id);
    if (!first) {
      firsts.set(trigger.id, trigger);
      continue;
    }
    const isHidden = first.file !== trigger.file && !isOwned(first);
    const repeated = t('Another trigger has the id {0}. Rename one.', quote(trigger.id));
    yield {
      at: locateField(project, trigger, 'id')!,
      severity: first.file === trigger.file ? 'error' : 'warning',
      message: isHidden
        ? t(
            'A hand-written trigger has the id {0}, so this one is not compiled. Rename or remove one.',
            quote(trigger.id),
          )
        : repeated,
      related: related(t('The other trigger.'), locateField(project, first, 'id')),
      fixes: () => [renameId(project, trigger, triggers)],
      otherSide: () => ({
        at: locateField(project, first, 'id'),
        message: repeated,
        fixes: () => [renameId(project, first, triggers)],
      }),
    };
  }
}

export function* repeatedIds(project: Project): Generator<Report> {
  const fromSources = triggerSources(project).flatMap(({ triggers }) => triggers);
  for (const file of tableFiles(project)) {
    const { triggers } = tableFileOf(file);
    yield* repeatsAmong(
      project,
      file.path === PROJECT_TABLE
        ? [...triggers.filter((one) => !compiledCopies(project).has(one)), ...fromSources]
        : triggers,
    );
  }
  if (!project.files.has(PROJECT_TABLE)) yield* repeatsAmong(project, fromSources);
}

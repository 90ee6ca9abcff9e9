import type { DefinitionParams, Location as LspLocation } from 'vscode-languageserver';
import { findRunnable } from '../../core/catalogue/catalogue';
import { pathAt, valueAt, type ValuePath } from '../../core/document/document';
import { route } from '../../core/matcher/match';
import { locateField } from '../../core/tables/locate';
import { documentOf, type Location, type Project, type SourceFile } from '../../core/project/project';
import { compiledTable } from '../../core/tables/tables';
import { skillCalled } from '../../core/skills/skill';
import { commandName } from '../../core/triggers/command';
import { isOwned } from '../../core/triggers/merge';
import { triggerSources } from '../../core/tables/sources';
import type { Trigger } from '../../core/triggers/trigger';
import type { Session } from '../session';
import { triggerAt } from '../trigger-at';
import type { Source } from '../workspace/snapshot';

function startOf(file: SourceFile | undefined): Location | undefined {
  return file && { file: file.path, span: { start: 0, end: 0 } };
}

function commandFile(project: Project, command: string): Location | undefined {
  return startOf(findRunnable(project, commandName(command))?.file);
}

function sourceOf(project: Project, compiled: Trigger): Location | undefined {
  const candidates = triggerSources(project)
    .flatMap(({ triggers }) => triggers)
    .filter(({ plugin }) => plugin === compiled.plugin);
  const source =
    candidates.find(({ id }) => id !== undefined && id === compiled.id) ??
    candidates.find(({ command }) => command === compiled.command);
  return source && locateField(project, source);
}

function fromTrigger(source: Source, path: ValuePath): Location | undefined {
  const { project } = source.snapshot;
  const place = triggerAt(source, path);
  if (!place) return undefined;
  const { trigger } = place.row;
  const isCompiled = source.file.kind === 'table' && isOwned(trigger);
  return (
    (place.part.type === 'command' ? commandFile(project, trigger.command) : undefined) ??
    (isCompiled ? sourceOf(project, trigger) : undefined)
  );
}

/** A prompt leads to the trigger that wins it; an expectation, to the trigger or skill that it names. */
function fromCase({ snapshot: { project }, file }: Source, path: ValuePath): Location | undefined {
  const value = valueAt(documentOf(file).value, path);
  if (typeof value !== 'string') return undefined;
  if (path[2] === 'skill') return startOf(skillCalled(project, value)?.file);
  const table = compiledTable(project);
  if (path[2] === 'prompt') {
    const winner = route(table, value);
    return winner && locateField(project, winner.trigger);
  }
  if (path[2] !== 'expect') return undefined;
  const expected = table.rows.find(({ trigger }) => trigger.command === value);
  return (expected && locateField(project, expected.trigger)) ?? commandFile(project, value);
}

export function definition(
  { workspace }: Session,
  { textDocument, position }: DefinitionParams,
): LspLocation | undefined {
  const cursor = workspace.cursorAt(textDocument.uri, position);
  if (!cursor) return undefined;
  const { path } = pathAt(documentOf(cursor.file), cursor.offset);
  return cursor.snapshot.locate((cursor.file.kind === 'tests' ? fromCase : fromTrigger)(cursor, path));
}

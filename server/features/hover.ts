import type { Hover, HoverParams } from 'vscode-languageserver';
import { keySpan, pathAt, valueSpan, type ValuePath } from '../../core/document/document';
import { documentOf } from '../../core/project/project';
import { skillAt } from '../../core/skills/skill';
import { previewSkill } from '../hover/skill';
import { previewTrigger } from '../hover/trigger';
import { isHookSettings } from '../schema/hook-settings';
import { describeField } from '../schema/schema';
import { schemaAt } from '../schema/schemas';
import type { Session } from '../session';
import { triggerAt } from '../trigger-at';
import type { Source } from '../workspace/snapshot';

function aboutKey({ file }: Source, path: ValuePath): string[] {
  const description = describeField(schemaAt(file, path) ?? {});
  return description ? [description] : [];
}

function aboutSkill({ snapshot: { project }, file }: Source, [field]: ValuePath): string[] | undefined {
  const isDescription = file.kind === 'skill' && (field === 'description' || field === 'when_to_use');
  const skill = isDescription ? skillAt(project, file.path) : undefined;
  return skill && previewSkill(project, skill);
}

function aboutValue(source: Source, path: ValuePath, { clientCommands }: Session): string[] {
  const { snapshot, file } = source;
  if (isHookSettings(file.kind) && path.at(-1) === 'matcher') return aboutKey(source, path);
  const place = triggerAt(source, path);
  if (!place || place.part.type === 'other') return [];
  return previewTrigger(place, clientCommands ? snapshot.uriOf(file.path) : undefined);
}

export function hover(session: Session, { textDocument, position }: HoverParams): Hover | undefined {
  const cursor = session.workspace.cursorAt(textDocument.uri, position);
  if (!cursor) return undefined;
  const { snapshot, file, offset } = cursor;
  const document = documentOf(file);
  const { path, onKey } = pathAt(document, offset);
  const paragraphs =
    aboutSkill(cursor, path) ?? (onKey ? aboutKey(cursor, path) : aboutValue(cursor, path, session));
  if (paragraphs.length === 0) return undefined;
  return {
    contents: { kind: 'markdown', value: paragraphs.join('\n\n') },
    range: snapshot.rangeOf(file.path, (onKey ? keySpan : valueSpan)(document, path)),
  };
}

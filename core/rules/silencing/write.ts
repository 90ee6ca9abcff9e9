/** The quick fix that silences one finding where it stands. The user then types the reason. */
import { t } from '@vscode/l10n';
import { isRecord } from '../../collections';
import { SILENCE } from '../../config/silencing';
import { pathAt, valueAt, type ValuePath } from '../../document/document';
import { frontMatterEnd } from '../../document/front-matter';
import { setValue } from '../../edit/edit';
import { applyEdits, insertAt, type TextEdit } from '../../edit/text-edit';
import { documentOf, type Project, type SourceFile } from '../../project/project';
import { lineBreakOf, lineEnd, lineStart } from '../../text/lines';
import type { Finding, Fix } from '../rule';
import { canBeSilenced } from './apply';
import { blockAt } from './markdown';
import { membersAt, silencingsOf } from './read';

/**
 * The innermost object around an offset that may have a key of ours. Among a settings file's events, Claude Code
 * would take the key for one more. In a compiled entry, `compile` would take it for an edit.
 */
function holderAt(file: SourceFile, offset: number): ValuePath {
  const document = documentOf(file);
  const { path } = pathAt(document, offset);
  const depths = path[0] === 'triggers' ? [2] : path[0] === 'hooks' ? [5, 3] : [];
  const holders = depths.filter((depth) => depth <= path.length).map((depth) => path.slice(0, depth));
  const isFree = (holder: ValuePath): boolean => {
    const value = valueAt(document.value, holder);
    return typeof holder.at(-1) === 'number' && isRecord(value) && !('plugin' in value);
  };
  return holders.find(isFree) ?? [];
}

function lineAbove(text: string, offset: number, comment: string): TextEdit {
  const start = lineStart(text, offset);
  const indentation = /^[ \t]*/.exec(text.slice(start, lineEnd(text, start)))![0];
  return insertAt(start, indentation + comment + lineBreakOf(text));
}

function commentFor(file: SourceFile, rule: string, offset: number): TextEdit {
  const { text, path } = file;
  const bodyStart = path.endsWith('.md') ? frontMatterEnd(text) : Infinity;
  if (bodyStart === undefined)
    return insertAt(
      text.length,
      `${lineBreakOf(text)}<!-- ${SILENCE}-file ${rule}:  -->${lineBreakOf(text)}`,
    );
  if (lineStart(text, offset) > bodyStart)
    return lineAbove(text, blockAt(file, offset).start, `<!-- ${SILENCE} ${rule}:  -->`);

  const startsLine = (start: number): boolean => /^[\s-]*$/.test(text.slice(lineStart(text, start), start));
  const member = membersAt(documentOf(file), offset).findLast(({ start }) => startsLine(start));
  if (member) return lineAbove(text, member.start, `# ${SILENCE} ${rule}: `);
  return lineAbove(text, bodyStart === Infinity ? 0 : text.indexOf('\n') + 1, `# ${SILENCE}-file ${rule}: `);
}

/** `reasonAt` is an offset in the text after the fix. */
export function silenceFix(
  { files }: Project,
  { rule, at }: Finding,
): (Fix & { reasonAt: number }) | undefined {
  const file = files.get(at.file);
  if (!file || file.kind === 'lookalike' || !canBeSilenced(rule) || documentOf(file).error) return undefined;
  const document = documentOf(file);
  const edits =
    document.format === 'json'
      ? setValue(document, [...holderAt(file, at.span.start), SILENCE, rule], '')
      : [commentFor(file, rule, at.span.start)];
  if (!edits) return undefined;
  const added = silencingsOf({ ...file, text: applyEdits(file.text, edits) }).find(
    (one) => one.rule === rule && one.span.start >= Math.min(...edits.map(({ start }) => start)),
  );
  if (!added) return undefined;
  const closing = document.format === 'json' ? '"' : edits[0]!.text.includes('<!--') ? ' -->' : '';
  return {
    title: t('Silence {0} here, with a reason', rule),
    file: file.path,
    edits,
    reasonAt: added.span.end - closing.length,
  };
}

import { t } from '@vscode/l10n';
import { groupBy } from '../../collections';
import { removeWithLine } from '../../edit/flow';
import type { TextEdit } from '../../edit/text-edit';
import { documentOf, type SourceFile } from '../../project/project';
import type { Span } from '../../text/span';
import { fix, type Fix, type Report, type Rule } from '../rule';
import { related } from './related';
import { dataFiles } from './scope';

export function removeComment(text: string, comment: Span): TextEdit {
  const edit = removeWithLine(text, comment);
  let { start } = edit;
  while (edit.end === comment.end && /[ \t]/.test(text.charAt(start - 1))) start--;
  // On a last line with no line break, taking the one before could overlap the previous comment's edit.
  return { ...edit, start: /[\r\n]/.test(text.charAt(start)) ? comment.start : start };
}

/** One report for a file's comments and one for its trailing commas. */
export function* extensionReports(
  file: SourceFile,
  describe: (type: 'comment' | 'trailing-comma') => string,
): Generator<Report> {
  const { extensions, error, text } = documentOf(file);
  if (error) return;
  for (const [type, spans] of groupBy(extensions, (extension) => extension.type)) {
    const [at, ...others] = spans.slice(0, 11).map((span) => ({ file: file.path, span }));
    const remove = (): Fix | undefined =>
      type === 'comment'
        ? fix(
            t('Remove the comments'),
            file.path,
            spans.map((span) => removeComment(text, span)),
          )
        : fix(
            t('Remove the trailing commas'),
            file.path,
            spans.map((span) => removeWithLine(text, span)),
            true,
          );
    yield {
      at: at!,
      message: describe(type),
      related: related(t('Here too.'), ...others),
      fixes: () => [remove()],
    };
  }
}

export const notStrictJson: Rule = {
  id: 'not-strict-json',
  severity: 'warning',
  documentation: `Comments or trailing commas in a JSON file.

We read them, but \`jq\` and OMA's own hook do not. Put a note in a trigger's \`description\` instead.`,

  *check(project) {
    for (const file of dataFiles(project)) {
      yield* extensionReports(file, (type) =>
        type === 'comment'
          ? t('Comments are not JSON, so jq cannot read this file. Remove them.')
          : t('Trailing commas are not JSON, so jq cannot read this file. Remove them.'),
      );
    }
  },
};

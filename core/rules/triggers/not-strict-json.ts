import { t } from '@vscode/l10n';
import { removeWithLine } from '../../edit/flow';
import type { TextEdit } from '../../edit/text-edit';
import { documentOf } from '../../project/project';
import type { Span } from '../../text/span';
import { fix, type Rule } from '../rule';
import { related } from './related';
import { dataFiles } from './scope';

function removeComment(text: string, comment: Span): TextEdit {
  const edit = removeWithLine(text, comment);
  let { start } = edit;
  while (edit.end === comment.end && /[ \t]/.test(text.charAt(start - 1))) start--;
  // On a last line with no line break, taking the one before could overlap the previous comment's edit.
  return { ...edit, start: /[\r\n]/.test(text.charAt(start)) ? comment.start : start };
}

export const notStrictJson: Rule = {
  id: 'not-strict-json',
  severity: 'warning',
  documentation: `Comments or trailing commas in a JSON file.

We read them, but \`jq\` and OMA's own hook do not. Put a note in a trigger's \`description\` instead.`,

  *check(project) {
    for (const file of dataFiles(project)) {
      const { extensions, error, text } = documentOf(file);
      for (const type of error ? [] : ['comment', 'trailing-comma']) {
        const spans = extensions.filter((extension) => extension.type === type);
        const [at, ...others] = spans.map((span) => ({ file: file.path, span }));
        if (!at) continue;
        const isComment = type === 'comment';
        yield {
          at,
          message: isComment
            ? t('Comments are not JSON, so jq cannot read this file. Remove them.')
            : t('Trailing commas are not JSON, so jq cannot read this file. Remove them.'),
          related: related(t('Here too.'), ...others.slice(0, 10)),
          fixes: () => [
            isComment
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
                ),
          ],
        };
      }
    }
  },
};

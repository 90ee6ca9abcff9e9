import { t } from '@vscode/l10n';
import type { SyntaxProblem } from './document';

/** For a text that does not parse: git's marker is then the cause, wherever the parser tripped. */
export function conflictIn(text: string): SyntaxProblem | undefined {
  const start = text.search(/^<{7} /m);
  if (start < 0) return undefined;
  return {
    span: { start, end: start + 7 },
    message: t('A merge conflict is still in the file. Resolve it.'),
  };
}

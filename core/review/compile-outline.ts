/** A compilation for people: what needs their attention first, then the other changes. */
import { t } from '@vscode/l10n';
import type { Risk } from '../reroutes/risk';
import type { Outline } from './outline';

/** The lists hold sentences. */
export interface Compilation {
  /** `stale` comes only of `check`, and `needs-consent` of `askFirst`. Only `written` has changed a file. */
  readonly outcome: 'written' | 'unchanged' | 'stale' | 'needs-force' | 'needs-consent';
  readonly summary: string;
  readonly notes?: readonly string[];
  readonly handEdits?: readonly string[];
  readonly risks?: readonly Risk[];
  readonly removed?: readonly string[];
  readonly changed?: readonly string[];
  readonly kept: readonly string[];
  /** The names of the kept entries that `prune` would remove. */
  readonly prunable: readonly string[];
  /** Clashes of ids. */
  readonly warnings: readonly string[];
}

export function compileOutline(compilation: Compilation): Outline {
  const { summary, notes = [], handEdits, risks = [], removed, changed, kept, warnings } = compilation;
  return (inline) => {
    const itemsOf = (lines: readonly string[] = []): { line: string }[] =>
      lines.map((line) => ({ line: inline.sentence(line) }));
    return {
      title: inline.sentence(summary),
      notes: notes.map(inline.sentence),
      sections: [
        { heading: t('Edited by hand'), items: itemsOf(handEdits) },
        { heading: t('Risks'), items: risks.map(({ describe }) => ({ line: describe(inline) })) },
        { heading: t('Removed'), items: itemsOf(removed) },
        { heading: t('Kept without a source'), items: itemsOf(kept) },
        { heading: t('Clashing ids'), items: itemsOf(warnings) },
        { heading: t('Changed'), items: itemsOf(changed) },
      ],
    };
  };
}

import { t } from '@vscode/l10n';
import type { MentionKind } from './mention';

/** Says why a keyword did not count, as a phrase that follows it. `cue` is the text of the mention's cue. */
export function describeMention(kind: MentionKind, cue: string | undefined): string {
  switch (kind) {
    case 'code':
      return cue === undefined ? t('inside a code block') : t("inside code marked by '{0}'", cue);
  }
}

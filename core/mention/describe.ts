import { t } from '@vscode/l10n';
import { quote } from '../text/display';
import type { MentionKind } from './mention';

/** Says why a keyword did not count, as a phrase that follows it. `cue` is the text of the mention's cue. */
export function describeMention(kind: MentionKind, cue = ''): string {
  const words = quote(cue.replace(/\s+/g, ' ').trim());
  switch (kind) {
    case 'code':
      return t('inside a code block');
    case 'inline-code':
      return t('part of a piece of code');
    case 'quotation':
      return t('inside a quotation');
    case 'link':
      return t('the text of a link');
    case 'url':
      return t('part of a URL');
    case 'path':
      return t('part of a path or file name');
    case 'pasted':
      return t('inside pasted output');
    case 'machine':
      return t('inside a machine-made message');
    case 'repeated':
      return t('mentioned too often in this prompt to be read again');
    case 'negated':
      return t('negated by {0}', words);
    case 'question':
      return t('asked about ({0})', words);
    case 'report':
      return t('reported on ({0})', words);
    case 'plan':
      return t('left for later ({0})', words);
    case 'subject':
      return t('talked about, not asked for ({0})', words);
    case 'cited':
      return t('part of text introduced by {0}', words);
  }
}

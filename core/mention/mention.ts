import type { Span } from '../text/span';

type StructureKind = 'code' | 'inline-code' | 'quotation' | 'link' | 'url' | 'path' | 'pasted' | 'machine';
export type ClauseKind = 'negated' | 'question' | 'report' | 'plan' | 'subject' | 'cited';
export type MentionKind = StructureKind | ClauseKind | 'repeated';

/** Why an occurrence of a keyword is not a request. Offsets are those of the folded prompt. */
export interface Mention {
  readonly kind: MentionKind;
  /** The words that gave it away. */
  readonly cue?: Span;
  /** The ignored stretch: a code block, a quotation, a clause. */
  readonly region: Span;
}

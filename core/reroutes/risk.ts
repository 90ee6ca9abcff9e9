import type { Inline } from '../text/inline';

/** Something that a reviewer should see first. */
export interface Risk {
  readonly kind:
    | 'unreadable'
    | 'guard-weakened'
    | 'sensitive-route'
    | 'rule-weakened'
    | 'setting-weakened'
    | 'path-ignored'
    | 'finding-silenced'
    | 'personal-table-tracked'
    | 'uncompiled-route'
    | 'untried';
  readonly describe: (inline: Inline) => string;
  /** The command that gains prompts. */
  readonly command?: string;
  /** A prompt that shows it. */
  readonly prompt?: string;
  /** A sensitive command loses a guard. */
  readonly exposesSensitive?: boolean;
}

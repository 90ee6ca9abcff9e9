import type { Inline } from '../outline';

/** Something that a reviewer should see first. */
export interface Risk {
  readonly kind:
    | 'unreadable'
    | 'guard-weakened'
    | 'sensitive-route'
    | 'rule-weakened'
    | 'setting-weakened'
    | 'personal-table-tracked'
    | 'uncompiled-route';
  readonly describe: (inline: Inline) => string;
  /** A prompt that shows it. */
  readonly prompt?: string;
}

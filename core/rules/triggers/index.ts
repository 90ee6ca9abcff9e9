import type { Rule } from '../rule';

export const triggerRules: readonly Rule[] = [];

import type { Rule } from '../rule';

export const reviewRules: readonly Rule[] = [];

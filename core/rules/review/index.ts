import type { Rule } from '../rule';
import { staleCompiled } from './stale-compiled';

export const reviewRules: readonly Rule[] = [staleCompiled];

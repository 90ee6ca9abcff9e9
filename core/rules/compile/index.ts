import type { Rule } from '../rule';
import { staleCompiled } from './stale-compiled';

export const compileRules: readonly Rule[] = [staleCompiled];

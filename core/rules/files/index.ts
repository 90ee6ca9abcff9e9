import type { Rule } from '../rule';
import { fileName } from './file-name';
import { notRead } from './not-read';

export const fileRules: readonly Rule[] = [fileName, notRead];

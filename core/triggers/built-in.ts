/** The build swaps this file for its value, which spares the hook reading it on every prompt. */
import { readTable } from './trigger-list';
import defaultsFile from './triggers.default.json';

export const BUILT_IN_TRIGGERS = readTable(defaultsFile, '<built-in>').triggers;

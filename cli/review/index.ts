import type { CommandDefinition } from '../command';

export const reviewCommands: readonly CommandDefinition[] = [];

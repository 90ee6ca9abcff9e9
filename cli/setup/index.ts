import type { CommandDefinition } from '../command';

export const setupCommands: readonly CommandDefinition[] = [];

import type { CommandDefinition } from '../command';

export const lifecycleCommands: readonly CommandDefinition[] = [];

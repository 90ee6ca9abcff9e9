/** The small features that are off by default. They load as one, since each file costs more to find than to read. */
export * as checkOnWrite from './check-on-write';
export * as contextGuard from './context-guard';
export * as memory from './memory';
export * as notify from './notify';
export * as persistentMode from './persistent-mode';
export * as recovery from './recovery';
export * as setup from './setup';
export * as simplify from './simplify';
export * as subagents from './subagents';
export * as summary from './summary';

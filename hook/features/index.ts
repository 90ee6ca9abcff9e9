import type { FeatureId } from '../../core/config/features';
import type { Feature } from '../feature';
import * as skillFloor from './skill-floor';

const optional = (): Promise<typeof import('./optional')> => import('./optional');

/** The hook starts anew for each event, so it loads only what the event runs. */
export const LOAD_FEATURE: { readonly [Id in FeatureId]: () => Feature<Id> | Promise<Feature<Id>> } = {
  triggers: () => import('./triggers'),
  'session-context': () => import('./session-context'),
  'skill-floor': () => skillFloor,
  setup: async () => (await optional()).setup,
  guards: () => import('./guards'),
  'check-on-write': async () => (await optional()).checkOnWrite,
  recovery: async () => (await optional()).recovery,
  memory: async () => (await optional()).memory,
  subagents: async () => (await optional()).subagents,
  'persistent-mode': async () => (await optional()).persistentMode,
  'context-guard': async () => (await optional()).contextGuard,
  simplify: async () => (await optional()).simplify,
  summary: async () => (await optional()).summary,
  notify: async () => (await optional()).notify,
};

import type { FeatureId } from '../../core/config/features';
import type { Feature } from '../feature';
import * as checkOnWrite from './check-on-write';
import * as contextGuard from './context-guard';
import * as memory from './memory';
import * as notify from './notify';
import * as persistentMode from './persistent-mode';
import * as recovery from './recovery';
import * as sessionContext from './session-context';
import * as setup from './setup';
import * as simplify from './simplify';
import * as skillFloor from './skill-floor';
import * as subagents from './subagents';
import * as summary from './summary';

/** The hook starts anew for each event, so large code is behind `import()`, here or in the feature. */
export const LOAD_FEATURE: { readonly [Id in FeatureId]: () => Feature<Id> | Promise<Feature<Id>> } = {
  triggers: () => import('./triggers'),
  'session-context': () => sessionContext,
  'skill-floor': () => skillFloor,
  setup: () => setup,
  guards: () => import('./guards'),
  'check-on-write': () => checkOnWrite,
  recovery: () => recovery,
  memory: () => memory,
  subagents: () => subagents,
  'persistent-mode': () => persistentMode,
  'context-guard': () => contextGuard,
  simplify: () => simplify,
  summary: () => summary,
  notify: () => notify,
};

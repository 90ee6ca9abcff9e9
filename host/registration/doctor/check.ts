import type { FeatureId } from '../../../core/config/features';
import type { FileError } from '../../../core/errors';

/** What mends a fault. */
export type Action =
  | { readonly kind: 'register'; readonly replaceOma?: boolean }
  | { readonly kind: 'features'; readonly enable: FeatureId }
  | { readonly kind: 'open'; readonly path: string; readonly line?: number }
  | { readonly kind: 'run'; readonly command: string };

/** From the worst to the best. With `silent`, the hook runs but suggests nothing. */
export const STATES = ['not-registered', 'broken', 'conflict', 'silent', 'outdated', 'working'] as const;
export type State = (typeof STATES)[number];

export interface Check {
  readonly id:
    | 'registration'
    | 'plugin'
    | 'entry'
    | 'settings'
    | 'oma'
    | 'sample'
    | 'runtime'
    | 'claude-version'
    | 'config'
    | 'bypass'
    | 'project';
  readonly result: 'ok' | 'warning' | 'failed';
  /** Unless all is well, it says how to mend the fault. */
  readonly message: string;
  readonly action?: Action;
  /** What it means for the hook as a whole. */
  readonly state: State;
}

export const REGISTER: Action = { kind: 'register' };

export function ok(id: Check['id'], message: string): Check {
  return { id, result: 'ok', message, state: 'working' };
}

export function warning(id: Check['id'], message: string, action?: Action, state: State = 'working'): Check {
  return { id, result: 'warning', message, action, state };
}

export function failed(id: Check['id'], message: string, action?: Action, state: State = 'broken'): Check {
  return { id, result: 'failed', message, action, state };
}

/** The error's path may end in a line, as in `settings.json:3`. */
export function openPlaceOf({ path: place }: FileError): Action {
  const [, path = place, line] = /^(.*):(\d+)$/s.exec(place) ?? [];
  return { kind: 'open', path, line: line === undefined ? undefined : Number(line) };
}

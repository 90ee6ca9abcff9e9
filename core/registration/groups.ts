/** The settings entries that a set of features needs. */
import isOlder from 'semver/functions/lt';
import { eventsOf } from '../claude-settings/entries';
import { HOOK_EVENTS } from '../claude-settings/events';
import { groupBy } from '../collections';
import { subscriptionsOf, type FeatureId, type Subscription } from '../config/features';
import { hookCommand } from './launcher';

export interface Group {
  readonly matcher?: string;
  readonly hooks: readonly object[];
}

export type GroupsByEvent = ReadonlyMap<string, readonly Group[]>;

/** The first version of Claude Code seen to know an event. An older one may ignore a whole file that names it. */
const KNOWN_SINCE: Readonly<Record<string, string>> = {
  SessionEnd: '1.0.85',
  SubagentStart: '2.0.45',
  PermissionRequest: '2.0.45',
  PostToolUseFailure: '2.0.56',
  Setup: '2.1.10',
};
const OTHERS_KNOWN_SINCE = '1.0.62';
const SKIPS_UNKNOWN_EVENTS_SINCE = '2.1.101';

/** Checking a project, pruning state and posting a webhook are the slow jobs. */
const LONG_EVENTS = ['PostToolUse', 'Setup', 'SessionEnd'];

/** Without a version, Claude Code is taken to be current. */
export function knowsEvent(claudeVersion: string | undefined, event: string): boolean {
  return claudeVersion === undefined || !isOlder(claudeVersion, KNOWN_SINCE[event] ?? OTHERS_KNOWN_SINCE);
}

/** The events in a settings file for which this version would ignore all of it. */
export function fatalEvents(claudeVersion: string, settings: unknown): string[] {
  if (!isOlder(claudeVersion, SKIPS_UNKNOWN_EVENTS_SINCE)) return [];
  const events = eventsOf(settings).map(([event]) => event);
  return events.filter((event) => !HOOK_EVENTS.has(event) || !knowsEvent(claudeVersion, event));
}

/** No tool call matches two hooks, so an event starts one process at most. */
function groupsFor(event: string, subscriptions: readonly Subscription[], folder: string): Group[] {
  const timeout = LONG_EVENTS.includes(event) ? 30 : 10;
  const hook = { type: 'command', command: hookCommand(folder, event), timeout };
  if (subscriptions.some(({ tools }) => !tools)) return [{ hooks: [hook] }];

  const uses = subscriptions.flatMap(({ tools = [], files }) => tools.map((tool) => ({ tool, files })));
  const always: string[] = [];
  const filtered = new Map<string, object>();
  for (const [tool, ofTool] of groupBy(uses, (use) => use.tool)) {
    const { files } = ofTool[0]!;
    if (files && ofTool.every((use) => use.files === files))
      filtered.set(tool, { ...hook, if: `${tool}(${files})` });
    else always.push(tool);
  }
  return [
    { matcher: always.join('|'), hooks: [hook] },
    { matcher: [...filtered.keys()].join('|'), hooks: [...filtered.values()] },
  ].filter(({ matcher }) => matcher !== '');
}

export function eventsNeeded(features: readonly FeatureId[]): Map<string, Subscription[]> {
  return groupBy(features.flatMap(subscriptionsOf), ({ event }) => event);
}

export function wantedGroups(
  features: readonly FeatureId[],
  folder: string,
  claudeVersion: string | undefined,
): GroupsByEvent {
  const events = [...eventsNeeded(features)].filter(([event]) => knowsEvent(claudeVersion, event));
  return new Map(events.map(([event, subscriptions]) => [event, groupsFor(event, subscriptions, folder)]));
}

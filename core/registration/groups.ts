/** The settings entries that a set of features needs. */
import isOlder from 'semver/functions/lt';
import { eventsOf, type HookEntry } from '../claude-settings/entries';
import { HOOK_EVENTS } from '../claude-settings/events';
import { groupBy } from '../collections';
import { FEATURE_IDS, subscriptionsOf, type FeatureId, type Subscription } from '../config/features';
import { hookCommand } from './launcher';
import { launcherWord, ourEntries, type Machine } from './ownership';

/** How an entry starts the hook. With `args`, Claude Code uses no shell. */
export interface Start {
  readonly command: string;
  readonly args?: readonly string[];
}

export interface Choice {
  readonly features: readonly FeatureId[];
  /** Features that are being turned off, whose entries may go. */
  readonly dropped?: readonly FeatureId[];
  readonly claudeVersion?: string;
  /** In place of the launcher, which needs a shell. */
  readonly direct?: Start;
}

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
const TAKES_ARGS_SINCE = '2.1.139';

/** Checking a project, pruning state and posting a webhook are the slow jobs. */
const LONG_EVENTS = ['PostToolUse', 'Setup', 'SessionEnd'];

/** Without a version, Claude Code is taken to be current. */
export function knowsEvent(claudeVersion: string | undefined, event: string): boolean {
  return claudeVersion === undefined || !isOlder(claudeVersion, KNOWN_SINCE[event] ?? OTHERS_KNOWN_SINCE);
}

export function takesArgs(claudeVersion: string | undefined): boolean {
  return claudeVersion === undefined || !isOlder(claudeVersion, TAKES_ARGS_SINCE);
}

/** The events in a settings file for which this version would ignore all of it. */
export function fatalEvents(claudeVersion: string, settings: unknown): string[] {
  if (!isOlder(claudeVersion, SKIPS_UNKNOWN_EVENTS_SINCE)) return [];
  const events = eventsOf(settings).map(([event]) => event);
  return events.filter((event) => !HOOK_EVENTS.has(event) || !knowsEvent(claudeVersion, event));
}

/** No tool call matches two hooks, so an event starts one process at most. */
function groupsFor(event: string, subscriptions: readonly Subscription[], start: Start): Group[] {
  const timeout = LONG_EVENTS.includes(event) ? 30 : 10;
  const hook = { type: 'command', ...start, timeout };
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

export function eventsNeeded(features: readonly FeatureId[]): string[] {
  return [...new Set(features.flatMap(subscriptionsOf).map(({ event }) => event))];
}

export function groupsByEvent(
  subscriptions: readonly Subscription[],
  startOf: (event: string) => Start,
): GroupsByEvent {
  const byEvent = [...groupBy(subscriptions, ({ event }) => event)];
  return new Map(byEvent.map(([event, ofEvent]) => [event, groupsFor(event, ofEvent, startOf(event))]));
}

function isServed({ event, tools, files }: Subscription, entries: readonly HookEntry[]): boolean {
  const ofEvent = entries.filter((entry) => entry.event === event);
  const serves = (tool: string, { group, value }: HookEntry): boolean =>
    String(group.value.matcher).split('|').includes(tool) &&
    (value.if === undefined || value.if === `${tool}(${files})`);
  return tools ? tools.every((tool) => ofEvent.some((entry) => serves(tool, entry))) : ofEvent.length > 0;
}

/**
 * What our entries in these settings should be. Those that no feature needs here stay until one of their event
 * is turned off: a machine that shares the settings may need them, and the hook ignores what is off.
 */
export function wantedGroups(settings: unknown, machine: Machine, choice: Choice): GroupsByEvent {
  const { features, dropped = [], claudeVersion, direct } = choice;
  const ours = ourEntries(settings, machine);
  const released = eventsNeeded(dropped);
  const subscriptions = FEATURE_IDS.flatMap((id) =>
    subscriptionsOf(id).filter(
      (each) => features.includes(id) || (!released.includes(each.event) && isServed(each, ours)),
    ),
  );
  const launcher = launcherWord(ours, machine);
  return groupsByEvent(
    subscriptions.filter(({ event }) => knowsEvent(claudeVersion, event)),
    (event) => direct ?? { command: hookCommand(launcher, event) },
  );
}

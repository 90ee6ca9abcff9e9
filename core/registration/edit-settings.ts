/** Changes to the text of a settings file that Claude Code accepts. Every byte that is not ours stays. */
import { entriesOf, removalPath, type HookEntry } from '../claude-settings/entries';
import { isRecord } from '../collections';
import { valueAt, type Document, type ValuePath } from '../document/document';
import { parseJson } from '../document/json';
import { appendItem, removeValue, setValue } from '../edit/edit';
import { applyEdits, type TextEdit } from '../edit/text-edit';
import type { Group, GroupsByEvent } from './groups';
import { isOurs, ourEntries, type Machine } from './ownership';

/** Claude Code reads a blank file as no settings. */
export function parseSettings(text: string | undefined): Document {
  return parseJson(text?.trim() ? text : '{}\n');
}

function edited(document: Document, edits: TextEdit[] | undefined): Document {
  const result = edits && parseJson(applyEdits(document.text, edits));
  if (!result || result.error) throw new Error('The settings could not be edited safely.');
  return result;
}

export function withGroup(document: Document, event: string, group: object): Document {
  const path = ['hooks', event];
  const isNull = valueAt(document.value, path) === null;
  return edited(document, isNull ? setValue(document, path, [group]) : appendItem(document, path, group));
}

export function withoutHooks(start: Document, unwanted: (entry: HookEntry) => boolean): Document {
  for (let document = start; ;) {
    const entry = entriesOf(document.value).find(unwanted);
    if (!entry) return document;
    document = edited(document, removeValue(document, removalPath(entry)));
  }
}

/** What decides when and what a hook runs. A user may tune the rest, such as a timeout that leaves it time to run. */
function signature(matcher: unknown, hook: unknown): string {
  const tools = typeof matcher === 'string' ? matcher.split('|').sort() : matcher;
  const {
    command,
    args,
    if: condition,
    async,
    asyncRewake,
    shell = 'bash',
    timeout,
  } = isRecord(hook) ? hook : {};
  return JSON.stringify([
    tools,
    command,
    args,
    condition,
    !!(async || asyncRewake),
    shell,
    Number(timeout) < 1,
  ]);
}

/** The events whose entries of ours are missing, spare or different. */
export function differingEvents(settings: unknown, machine: Machine, wanted: GroupsByEvent): string[] {
  const ours = ourEntries(settings, machine);
  const signaturesOf = ({ matcher, hooks }: Group): string[] => hooks.map((hook) => signature(matcher, hook));
  return [...new Set([...wanted.keys(), ...ours.map(({ event }) => event)])].filter((event) => {
    const present = ours.filter((entry) => entry.event === event);
    const signatures = present.map(({ group, value }) => signature(group.value.matcher, value));
    return signatures.join() !== (wanted.get(event) ?? []).flatMap(signaturesOf).join();
  });
}

const isEmpty = (value: unknown): boolean =>
  (Array.isArray(value) || isRecord(value)) && Object.keys(value).length === 0;

function withoutIfEmpty(document: Document, path: ValuePath, original: unknown): Document {
  const was = valueAt(original, path);
  return isEmpty(valueAt(document.value, path)) && was !== null && !isEmpty(was)
    ? edited(document, removeValue(document, path))
    : document;
}

/** Makes our entries the wanted ones. A list that this empties goes too, unless it was empty in the `original` too. */
export function withEntries(
  start: Document,
  machine: Machine,
  wanted: GroupsByEvent,
  original: unknown,
): Document {
  const events = differingEvents(start.value, machine, wanted);
  let document = start;
  for (const event of events) {
    document = withoutHooks(document, (entry) => entry.event === event && isOurs(entry, machine));
    for (const group of wanted.get(event) ?? []) document = withGroup(document, event, group);
    document = withoutIfEmpty(document, ['hooks', event], original);
  }
  return events.length > 0 ? withoutIfEmpty(document, ['hooks'], original) : document;
}

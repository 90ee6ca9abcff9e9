/** Putting users' text and places into VS Code's widgets. */
import { Location, Range, Uri, window, type TextEditor } from 'vscode';
import type { Location as ServerLocation } from 'vscode-languageclient';
import { messageOf } from '../core/errors';
import { printable } from '../core/text/display';

/** Quick picks and code lenses would draw `$(name)` as an icon. */
export function label(text: string): string {
  return printable(text).replaceAll('$(', '\\$(');
}

/** A notification would turn `[text](command:…)` into a link, and has no escape for it. */
function notice(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}

export function asLocation({ uri, range: { start, end } }: ServerLocation): Location {
  return new Location(Uri.parse(uri), new Range(start.line, start.character, end.line, end.character));
}

export async function reveal(location: ServerLocation): Promise<TextEditor> {
  const { uri, range } = asLocation(location);
  return window.showTextDocument(uri, { selection: range });
}

interface Action {
  readonly title: string;
  run(): unknown;
}

/** Says what happened without holding up the command: a message's promise lasts until it is closed. */
function notify(
  show: typeof window.showInformationMessage,
  message: string,
  actions: readonly (Action | undefined)[],
): void {
  const offered = actions.filter((action) => action !== undefined);
  void show(notice(message), ...offered.map(({ title }) => title)).then((chosen) =>
    offered.find(({ title }) => title === chosen)?.run(),
  );
}

export function inform(message: string, ...actions: (Action | undefined)[]): void {
  notify(window.showInformationMessage, message, actions);
}

export function warn(message: string, ...actions: (Action | undefined)[]): void {
  notify(window.showWarningMessage, message, actions);
}

export async function confirm(question: string, detail: string, action: string): Promise<boolean> {
  return (await window.showWarningMessage(question, { modal: true, detail }, action)) === action;
}

export function showFailure(error: unknown): void {
  void window.showErrorMessage(notice(messageOf(error)));
}

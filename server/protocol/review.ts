import { RequestType, type URI } from 'vscode-languageserver-protocol';
import type { ProjectParams } from '../protocol';

export interface MarkdownReport {
  readonly markdown: string;
}

export interface DiffParams extends ProjectParams {
  /** A branch or any other git revision. The working tree, unsaved edits included, is compared with their merge base. */
  readonly base: string;
}

export interface CompileParams extends ProjectParams {
  /** Also overwrite compiled entries that were edited by hand. */
  readonly force?: boolean;
  /** Also remove the compiled entries whose source is not found. */
  readonly prune?: boolean;
  /** Compile even if a sensitive command loses a guard. */
  readonly consent?: boolean;
}

export interface CompileResult {
  /** After `needs-force` or `needs-consent`, ask the user, and send the request again with `force` or `consent`. */
  readonly outcome: 'written' | 'unchanged' | 'needs-force' | 'needs-consent';
  /** One line. */
  readonly message: string;
  /** Something was removed, weakened or left over. */
  readonly needsAttention: boolean;
  /** What `force`, `consent` or else `prune` is about, for the question. */
  readonly detail: string;
  /** The whole report. */
  readonly markdown: string;
  /** There are entries that `prune` would remove. */
  readonly prunable: boolean;
  /** The table. */
  readonly uri: URI;
}

/** Local and remote branches, the likeliest base first. Fails in an untrusted workspace. */
export const ListBranches = new RequestType<ProjectParams, string[], void>('omaTriggers/branches');

/** How routing changes. Fails in an untrusted workspace. */
export const Diff = new RequestType<DiffParams, MarkdownReport, void>('omaTriggers/diff');

/** Works on the saved files, so the client first saves the project's unsaved ones. */
export const Compile = new RequestType<CompileParams, CompileResult, void>('omaTriggers/compile');

/** Runs the table over this project's prompts in the user's own Claude Code history. */
export const Replay = new RequestType<ProjectParams, MarkdownReport, void>('omaTriggers/replay');

/** How often the user's suggestions in this project were followed, and what to change. */
export const Stats = new RequestType<ProjectParams, MarkdownReport, void>('omaTriggers/stats');

/** Also the argument of `ClientCommands.showIgnored`. */
export interface IgnoredParams {
  /** The project's root. */
  readonly uri: URI;
  readonly command: string;
}

export interface IgnoredPrompt {
  readonly prompt: string;
  /** On one line. */
  readonly label: string;
}

/** The latest prompts for which the command was suggested in vain, and would be again. */
export const GetIgnored = new RequestType<IgnoredParams, IgnoredPrompt[], void>('omaTriggers/ignored');

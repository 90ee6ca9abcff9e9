/**
 * What the server and the VS Code client say to each other beyond standard LSP.
 *
 * A project is named by the URI of its root, as `ProjectSummary.root` gives it. Sentences arrive translated,
 * and are plain text unless their field is called `markdown`. A request that cannot be served fails with a
 * message that is fit to show as it is.
 */
import {
  NotificationType,
  RequestType,
  RequestType0,
  type Location,
  type URI,
} from 'vscode-languageserver-protocol';

export * from './protocol/draft';
export * from './protocol/review';
export * from './protocol/tests';

export interface InitializationOptions {
  /** The language of findings and hovers. The default is the `locale` of the initialize request. */
  readonly locale?: string;
  /** False in Restricted Mode, where nothing runs git. Editors with no such mode leave it out. */
  readonly trusted?: boolean;
  /** The client has the commands of `ClientCommands`. Without them there are no "Test" lenses or links. */
  readonly clientCommands?: boolean;
  /** The open documents that have no edits. After a restart, the disk cannot tell that of a file that is gone. */
  readonly unedited?: readonly URI[];
}

/** Client to server: the user has trusted the workspace. */
export const TrustGranted = new NotificationType<object>('omaTriggers/trustGranted');

/** The client's commands that code lenses and hover links run, each with its one argument. */
export const ClientCommands = {
  testPrompt: 'omaTriggers.testPrompt',
  showIgnored: 'omaTriggers.showIgnored',
} as const;

export interface TestPromptArgument {
  readonly prompt: string;
  /** To be passed on as `TestPromptParams.uri`. */
  readonly uri: URI;
}

/** `source.fixAll` for our findings. */
export const FIX_ALL_KIND = 'source.fixAll.omaTriggers';

/** The `source` of our diagnostics. Their `code` is the rule's id, which is its heading in docs/rules.md. */
export const DIAGNOSTIC_SOURCE = 'oma-triggers';

/** The client shows the built-in triggers here, read-only. */
export const BUILT_IN_URI = 'oma-built-in:/built-in.json';

export interface ProjectParams {
  /** The project's root, or any file or folder in it. Without it, the first project is meant. */
  readonly uri?: URI;
}

// Projects and their tables

type LayerId = 'personal' | 'project' | 'user' | 'default';

export interface TableEntry {
  /** The command, or else whatever names the trigger. */
  readonly name: string;
  readonly description?: string;
  readonly keywords: readonly string[];
  readonly hints: readonly string[];
  readonly required: readonly string[];
  readonly priority: number;
  /** From 1, across all layers: of the triggers that a prompt fires, the lowest wins. */
  readonly rank: number;
  /**
   * `overridden`: a higher layer took all its keywords. `uncompiled` and `unsaved`: the hook does not see it so yet.
   * `outgoing`: it is gone or cannot fire, but the hook still fires it.
   */
  readonly state: 'active' | 'overridden' | 'unreachable' | 'invalid' | 'uncompiled' | 'unsaved' | 'outgoing';
  /** Explains the state, or names the keywords that an active trigger lost to a higher layer. */
  readonly note?: string;
  /** A prompt to start Test Prompt with: one that the trigger wins, if there is any. */
  readonly example?: string;
  /** Where to edit it: for a compiled entry, its source. */
  readonly location?: Location;
}

export interface TableLayer {
  readonly id: LayerId;
  readonly title: string;
  /** The layer's file, if it exists. */
  readonly uri?: URI;
  /** Best rank first. */
  readonly entries: readonly TableEntry[];
}

export interface ProjectName {
  readonly root: URI;
  /** Its folder's name, with the one above it where two projects share that. */
  readonly name: string;
}

export interface ProjectSummary extends ProjectName {
  /** It has a table or a source of triggers of its own. If not, offer Create Table. */
  readonly hasTable: boolean;
  /** It has sources, so Compile applies. */
  readonly hasSources: boolean;
  readonly hasTests: boolean;
}

export interface EffectiveTable {
  /** Highest first, without the empty ones. */
  readonly layers: readonly TableLayer[];
  /** A table file cannot be read, so nothing fires once it is saved. */
  readonly fault?: { readonly message: string; readonly isSaved: boolean; readonly location?: Location };
}

/** Every project of the workspace, nested ones and those of open files included. */
export const ListProjects = new RequestType0<ProjectSummary[], void>('omaTriggers/projects');

export const GetTable = new RequestType<ProjectParams, EffectiveTable, void>('omaTriggers/table');

/** Server to client, after findings are published: these projects appeared, changed or went. */
export const ProjectsChanged = new NotificationType<{ readonly roots: readonly URI[] }>(
  'omaTriggers/projectsChanged',
);

// Test Prompt

export interface TestPromptParams {
  /**
   * As in `ProjectParams`. A source such as `*.oma.yaml` selects the table as it would be compiled.
   * With no project at all, the built-in triggers answer.
   */
  readonly uri?: URI;
  readonly prompt: string;
}

/** UTF-16 offsets into the prompt as it was sent. The end is exclusive. */
export interface PromptSpan {
  readonly start: number;
  readonly end: number;
}

export interface PromptVerdict {
  readonly name: string;
  readonly layer: LayerId;
  readonly outcome:
    | 'won'
    | 'outranked'
    | 'mismatch'
    | 'mention'
    | 'missing-hint'
    | 'missing-context'
    | 'invalid'
    | 'replaced'
    | 'overridden';
  /** A phrase that follows the name: `matched "ops-mode"`, `inside a code block`. */
  readonly reason: string;
  readonly keyword: string;
  readonly keywordSpan: PromptSpan;
  readonly hintSpan?: PromptSpan;
  /** For a mention: the code block, quotation or clause that was passed over. */
  readonly ignoredSpan?: PromptSpan;
  /** The keyword in its file. */
  readonly location?: Location;
}

interface LikelySkill {
  readonly name: string;
  /** The words that the prompt shares with the skill's description. */
  readonly terms: readonly string[];
  readonly location: Location;
}

export interface TestPromptResult {
  /** The project that answered, if any. */
  readonly project?: ProjectName;
  readonly command: string | null;
  /** One sentence: what is suggested, or why nothing is. */
  readonly summary: string;
  /** Each trigger whose keyword occurs: the winner first, then by rank. */
  readonly triggers: readonly PromptVerdict[];
  /** Likeliest first. Show it as a lexical estimate: the model makes the real choice. */
  readonly skills: readonly LikelySkill[];
  /** Set where the hook answers otherwise, now or after `compile`. Show it first. */
  readonly note?: string;
}

export const TestPrompt = new RequestType<TestPromptParams, TestPromptResult, void>('omaTriggers/testPrompt');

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

export interface InitializationOptions {
  /** The language of findings and hovers. The default is the `locale` of the initialize request. */
  readonly locale?: string;
  /** False in Restricted Mode, where nothing runs git. Editors with no such mode leave it out. */
  readonly trusted?: boolean;
  /** The client has the commands of `ClientCommands`. Without them there are no "Test" lenses or links. */
  readonly clientCommands?: boolean;
}

/** Client to server: the user has trusted the workspace. */
export const TrustGranted = new NotificationType<object>('omaTriggers/trustGranted');

/** The client's commands that code lenses and hover links run, each with its one argument. */
export const ClientCommands = { testPrompt: 'omaTriggers.testPrompt' } as const;

export interface TestPromptArgument {
  readonly prompt: string;
  /** To be passed on as `TestPromptParams.uri`. */
  readonly uri: URI;
}

/** `source.fixAll` for our findings. */
export const FIX_ALL_KIND = 'source.fixAll.omaTriggers';

/** The `source` of our diagnostics. Their `code` is the rule's id, which is its heading in docs/rules.md. */
export const DIAGNOSTIC_SOURCE = 'oma-triggers';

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
  /** `overridden`: a higher layer took all its keywords. `uncompiled`: the hook sees it after `compile`. */
  readonly state: 'active' | 'overridden' | 'unreachable' | 'invalid' | 'uncompiled';
  /** Explains the state, or names the keywords that an active trigger lost to a higher layer. */
  readonly note?: string;
  /** A prompt to start Test Prompt with: one that the trigger wins, if there is any. */
  readonly example?: string;
  /** Where to edit it: for a compiled entry, its source. Built-in triggers have none. */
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

export interface ProjectSummary {
  readonly root: URI;
  readonly name: string;
  /** It has a table or a source of triggers of its own. If not, offer Create Table. */
  readonly hasTable: boolean;
  /** It has sources, so Compile applies. */
  readonly hasSources: boolean;
  readonly hasTests: boolean;
}

export interface EffectiveTable {
  /** Highest first, without the empty ones. */
  readonly layers: readonly TableLayer[];
  /** A table file cannot be read, so nothing fires. */
  readonly fault?: { readonly message: string; readonly location?: Location };
}

/** Every project of the workspace, nested ones and those of open files included. */
export const ListProjects = new RequestType0<ProjectSummary[], void>('omaTriggers/projects');

export const GetTable = new RequestType<ProjectParams, EffectiveTable, void>('omaTriggers/table');

/** Server to client, after findings are published: these projects appeared, changed or went. */
export const ProjectsChanged = new NotificationType<{ readonly roots: readonly URI[] }>(
  'omaTriggers/projectsChanged',
);

/** Creates what is missing of `.omao/`, and gives the table's URI. An existing table is left alone. */
export const CreateTable = new RequestType<ProjectParams, { readonly uri: URI }, void>(
  'omaTriggers/createTable',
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
  /** The keyword in its file. Built-in triggers have none. */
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
  readonly root?: URI;
  readonly command: string | null;
  /** One sentence: what is suggested, or why nothing is. */
  readonly summary: string;
  /** Each trigger whose keyword occurs: the winner first, then by rank. */
  readonly triggers: readonly PromptVerdict[];
  /** Likeliest first. Show it as a lexical estimate: the model makes the real choice. */
  readonly skills: readonly LikelySkill[];
  /** Set where the live table and the table as it would be compiled disagree. */
  readonly note?: string;
}

export const TestPrompt = new RequestType<TestPromptParams, TestPromptResult, void>('omaTriggers/testPrompt');

// Routing tests

interface TestCase {
  /** Unique in its project, and unchanged when other cases are added or moved. */
  readonly id: string;
  /** The prompt, on one line. */
  readonly label: string;
  /** What it expects. */
  readonly description: string;
  readonly location: Location;
}

export interface TestList {
  /** `.omao/triggers.test.yaml`, if it exists. */
  readonly uri?: URI;
  readonly cases: readonly TestCase[];
  /** Why the file cannot be run. */
  readonly error?: string;
}

interface TestResult {
  readonly id: string;
  readonly passed: boolean;
  readonly skipped?: boolean;
  readonly expected: string;
  readonly actual: string;
  /** Why the prompt went where it did. It may have several lines. */
  readonly message: string;
  readonly location: Location;
}

export interface RunTestsParams extends ProjectParams {
  /** Without it, every case runs. */
  readonly ids?: readonly string[];
}

export interface TestRun {
  readonly results: readonly TestResult[];
  /** The names of the project's triggers that no case of the file covers. */
  readonly uncovered: readonly string[];
}

export interface SaveTestParams extends ProjectParams {
  readonly prompt: string;
  /** The command to expect, or `null` for none. */
  readonly expect: string | null;
}

export const ListTests = new RequestType<ProjectParams, TestList, void>('omaTriggers/tests');

export const RunTests = new RequestType<RunTestsParams, TestRun, void>('omaTriggers/runTests');

/**
 * Adds a case, creating the file if need be, and gives its place. A file that is open in the editor
 * is changed through `workspace/applyEdit`, and left for the client to save.
 */
export const SaveTest = new RequestType<SaveTestParams, Location, void>('omaTriggers/saveTest');

// Review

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

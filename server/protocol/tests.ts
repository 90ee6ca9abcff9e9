import { RequestType, type Location, type URI } from 'vscode-languageserver-protocol';
import type { ProjectName, ProjectParams, TestPromptParams } from '../protocol';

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
  /** Set where the hook answers otherwise. `message` starts with it. */
  readonly note?: string;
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

export interface TestChoices {
  readonly project: ProjectName;
  /** What a case for the prompt may expect. The first is what passes now; tests run without personal triggers. */
  readonly choices: readonly (string | null)[];
  /** What the prompt's case expects, if it has one. */
  readonly saved?: string | null;
}

export const GetTestChoices = new RequestType<TestPromptParams, TestChoices, void>('omaTriggers/testChoices');

export const ListTests = new RequestType<ProjectParams, TestList, void>('omaTriggers/tests');

export const RunTests = new RequestType<RunTestsParams, TestRun, void>('omaTriggers/runTests');

/**
 * Adds a case or changes the prompt's own, creating the file if need be, and gives its place. A file that is open in the editor
 * is changed through `workspace/applyEdit`, and left for the client to save.
 */
export const SaveTest = new RequestType<SaveTestParams, Location, void>('omaTriggers/saveTest');

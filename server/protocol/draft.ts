import { RequestType, type URI } from 'vscode-languageserver-protocol';
import type { ProjectParams } from '../protocol';

export interface DraftOutcome {
  /** The table. */
  readonly uri: URI;
  /** One line. Absent if Create Table found a table there. */
  readonly message?: string;
  /** The checklist has more to offer. */
  readonly hasMore: boolean;
}

export interface DraftChoices {
  /** What to say if there are no choices. */
  readonly message: string;
  readonly choices: readonly {
    readonly command: string;
    /** Its plugin, or where else it is from. */
    readonly group: string;
    readonly keywords: string;
    /** Its guard, or why it is not picked. It may be empty. */
    readonly note: string;
    readonly picked: boolean;
  }[];
}

export interface DraftParams extends ProjectParams {
  readonly commands: readonly string[];
}

/** Starts `.omao/` with a draft of the project's own commands and skills. An existing table is left alone. */
export const CreateTable = new RequestType<ProjectParams, DraftOutcome, void>('omaTriggers/createTable');

/** A drafted trigger for each command and skill that has none. Nothing is written. */
export const GetDraftChoices = new RequestType<ProjectParams, DraftChoices, void>('omaTriggers/draftChoices');

/** Works on the saved files, so the client first saves the project's unsaved ones. */
export const AddDraft = new RequestType<DraftParams, DraftOutcome, void>('omaTriggers/draft');

/** All of the hook's I/O. Handlers see only this interface, so they could run on a smaller runtime than Node. */
export interface Io {
  env(name: string): string | undefined;
  /** `undefined` past the limit on input. */
  readInput(): string | undefined;
  write(stream: 'stdout' | 'stderr', text: string): void;
  projectRoot(eventFolder: string | undefined): string;
  /** `undefined` if absent. Throws a `FileError` if unreadable or a link out of the project. */
  readProjectFile(root: string, path: string): string | undefined;
  /** Below Claude Code's config folder. */
  readUserFile(path: string): string | undefined;
  /** The file that a tool call names, wherever it is. Never for a path that comes from a project's files. */
  readToolFile(absolutePath: string): string | undefined;
  appendDebugLog(line: string): void;
  /** Loads `hook/features/<name>.ts` or `hook/parts/<name>.ts`, each of which is bundled apart. */
  load<Part>(name: string): Part;
}

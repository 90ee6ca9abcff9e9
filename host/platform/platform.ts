/**
 * All that the hook asks of its runtime. `import { platform } from '#platform'` gives the implementation that
 * package.json names for the runtime. A call that fails throws an error with a `code`, such as `EACCES`.
 */
export interface Platform {
  readonly isWindows: boolean;
  readonly path: Paths;
  /** The JSON text of the bundle in `l10n/` that ships with the program, if there is one for the language. */
  translations(language: string): string | undefined;

  env(name: string): string | undefined;
  /** Of the script or binary that was started. */
  programPath(): string;
  workingFolder(): string;
  /** The account's home folder, for when the environment names none. */
  accountHome(): string;
  /** `undefined` on Windows. */
  userId(): number | undefined;
  sleep(milliseconds: number): void;

  /** Waits for some of stdin, and returns how many bytes it put in `buffer`: 0 at the end. */
  readInput(buffer: Uint8Array): number;
  /** Writes all of the text, unless the reader has gone. */
  write(stream: 'stdout' | 'stderr', text: string): void;
  exit(code: number): never;

  /** From UTF-8. A BOM is kept, and invalid bytes become U+FFFD. */
  decode(bytes: Uint8Array): string;
  isUtf8(bytes: Uint8Array): boolean;

  /** `undefined` if nothing is there. */
  stat(path: string): Entry | undefined;
  /** As `stat`, but of a link itself. */
  lstat(path: string): Entry | undefined;
  realPath(path: string): string;
  readLink(path: string): string;
  list(folder: string): string[];
  /** Fewer bytes if the file ends sooner. */
  read(path: string, start: number, length: number): Uint8Array;

  /** Fails if anything is there, a link included. */
  create(path: string, content: string | Uint8Array, options: CreateOptions): void;
  /** In one write. A new file is its owner's alone. */
  append(path: string, text: string): void;
  /** With its parents. The folder may exist already. */
  makeFolder(path: string): void;
  /** Replaces a file at `to`. */
  rename(from: string, to: string): void;
  /** The file or link need not exist. */
  remove(path: string): void;
}

/** As in `node:path`. */
interface Paths {
  readonly sep: string;
  join(this: void, ...parts: string[]): string;
  resolve(this: void, ...parts: string[]): string;
  relative(this: void, from: string, to: string): string;
  dirname(this: void, path: string): string;
  basename(this: void, path: string): string;
  isAbsolute(this: void, path: string): boolean;
}

/** As Node's `Stats`. */
export interface Entry {
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
  readonly size: number;
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
  readonly ino: number;
  readonly nlink: number;
  readonly mtimeMs: number;
  readonly ctimeMs: number;
}

interface CreateOptions {
  /** Exactly, whatever the umask. */
  readonly mode?: number;
  readonly owner?: Pick<Entry, 'uid' | 'gid'>;
  /** Waits until the text is on the disk. */
  readonly flush?: boolean;
}

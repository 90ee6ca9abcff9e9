/** What the native hook uses of QuickJS's own modules, and of the C files here. */

/// <reference lib="es2024.string" />

/** The number is 0, or the error's. */
type Attempt<Value> = [value: Value, error: number];

interface RawStats {
  mode: number;
  size: number;
  uid: number;
  gid: number;
  ino: number;
  nlink: number;
  mtime: number;
  ctime: number;
}

/** The calls that come from `os`, and on Windows from windows.c. */
interface LinkCalls {
  stat(path: string): Attempt<RawStats>;
  lstat(path: string): Attempt<RawStats>;
  realpath(path: string): Attempt<string>;
  readlink(path: string): Attempt<string>;
  rename(from: string, to: string): number;
}

declare module 'qjs:std' {
  export function getenv(name: string): string | undefined;
  export function setenv(name: string, value: string): void;
  export function unsetenv(name: string): void;
  export function exit(code: number): never;
  export function strerror(error: number): string;
}

/** Where a call gives a number, a negative one is an error. */
declare module 'qjs:os' {
  export const platform: string;
  export const O_RDONLY: number, O_WRONLY: number, O_APPEND: number, O_CREAT: number, O_EXCL: number;
  export const stat: LinkCalls['stat'], lstat: LinkCalls['lstat'], rename: LinkCalls['rename'];
  export const realpath: LinkCalls['realpath'], readlink: LinkCalls['readlink'];
  export function open(path: string, flags: number, mode?: number): number;
  export function close(descriptor: number): number;
  export function seek(descriptor: number, offset: number, whence: 0): number;
  export function read(descriptor: number, buffer: ArrayBufferLike, offset: number, length: number): number;
  export function write(descriptor: number, buffer: ArrayBufferLike, offset: number, length: number): number;
  export function remove(path: string): number;
  export function mkdir(path: string): number;
  export function readdir(path: string): Attempt<string[]>;
  export function getcwd(): Attempt<string>;
  export function sleep(milliseconds: number): number;
}

declare const scriptArgs: [program: string, ...args: string[]];

declare const glue: LinkCalls & {
  readonly errors: Readonly<Record<string, number>>;
  isUtf8(this: void, bytes: Uint8Array): boolean;
  decode(this: void, bytes: Uint8Array): string;
  encode(text: string): ArrayBuffer;
  embeddedText(name: string): string | undefined;
  flush(descriptor: number): number;
  /** Starts a program with one argument, and gives the descriptor that leads to its stdin. */
  start(program: string, argument: string): number;
  /** Waits for that program. */
  succeeds(): boolean;
  // Not on Windows.
  userId?(): number;
  accountHome?(): string | undefined;
  setMode?(descriptor: number, mode: number): number;
  setOwner?(descriptor: number, user: number, group: number): number;
};

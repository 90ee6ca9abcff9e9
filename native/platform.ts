/** The platform on QuickJS. */
import * as os from 'qjs:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep, toNamespacedPath } from 'path-unified';
import * as std from 'qjs:std';
import type { Entry, Platform } from '../host/platform/platform';
import { process } from './globals';
import { checked, encode, isWindows, readSome, systemError, valueOf, writeAll } from './system';

const [KIND, FILE, FOLDER, LINK] = [0o170000, 0o100000, 0o040000, 0o120000];
const calls: LinkCalls = isWindows ? glue : os;

/** What has been read from stdin, for handing the event to Node. */
export const inputSoFar: Uint8Array[] = [];

function forSystem(path: string): string {
  // C would take the part before it for the whole path.
  if (path.includes('\0')) throw systemError(glue.errors.EINVAL!, JSON.stringify(path));
  return toNamespacedPath(path);
}

/** Undoes the prefix that lets Windows take a long path. */
function fromSystem(path: string): string {
  return isWindows ? path.replace(/^\\[\\?]\?\\(UNC\\)?/, (_, share) => (share ? '\\\\' : '')) : path;
}

function entryOf(call: 'stat' | 'lstat', path: string): Entry | undefined {
  const attempt = calls[call](forSystem(path));
  if (attempt[1] === glue.errors.ENOENT || attempt[1] === glue.errors.ENOTDIR) return undefined;
  const stats = valueOf(attempt, `${call} '${path}'`);
  return Object.assign(stats, {
    isFile: () => (stats.mode & KIND) === FILE,
    isDirectory: () => (stats.mode & KIND) === FOLDER,
    isSymbolicLink: () => (stats.mode & KIND) === LINK,
    mtimeMs: stats.mtime,
    ctimeMs: stats.ctime,
  });
}

function withFile<Value>(
  path: string,
  flags: number,
  mode: number,
  use: (descriptor: number) => Value,
): Value {
  const descriptor = checked(os.open(forSystem(path), flags, mode), `open '${path}'`);
  try {
    return use(descriptor);
  } finally {
    os.close(descriptor);
  }
}

function makeFolder(path: string): void {
  let result = os.mkdir(forSystem(path));
  if (result === -glue.errors.ENOENT! && dirname(path) !== path) {
    makeFolder(dirname(path));
    result = os.mkdir(forSystem(path));
  }
  if (!entryOf('stat', path)?.isDirectory()) checked(result, `mkdir '${path}'`);
}

export const platform: Platform = {
  isWindows,
  path: { sep, join, resolve, relative, dirname, basename, isAbsolute },
  translations: (language) => glue.embeddedText(`bundle.l10n.${language}.json`),

  env: std.getenv,
  programPath: () => scriptArgs[0],
  workingFolder: process.cwd,
  accountHome: () =>
    glue.accountHome?.() ?? `${std.getenv('HOMEDRIVE') ?? ''}${std.getenv('HOMEPATH') ?? sep}`,
  userId: () => glue.userId?.(),
  sleep: os.sleep,

  readInput(buffer) {
    const count = readSome(0, buffer);
    inputSoFar.push(buffer.slice(0, count));
    return count;
  },
  write: (stream, text) => writeAll(stream === 'stdout' ? 1 : 2, encode(text)),
  exit: std.exit,

  decode: glue.decode,
  isUtf8: glue.isUtf8,

  stat: (path) => entryOf('stat', path),
  lstat: (path) => entryOf('lstat', path),
  realPath: (path) => fromSystem(valueOf(calls.realpath(forSystem(path)), `realpath '${path}'`)),
  readLink: (path) => fromSystem(valueOf(calls.readlink(forSystem(path)), `readlink '${path}'`)),
  list: (folder) =>
    valueOf(os.readdir(fromSystem(forSystem(folder))), `scandir '${folder}'`)
      .filter((name) => name !== '.' && name !== '..')
      .sort(),

  read: (path, start, length) =>
    withFile(path, os.O_RDONLY, 0, (descriptor) => {
      const bytes = new Uint8Array(length);
      if (start > 0) checked(os.seek(descriptor, start, 0), 'seek');
      let filled = 0;
      for (let count = 1; filled < length && count > 0; filled += count)
        count = readSome(descriptor, bytes.subarray(filled));
      return bytes.subarray(0, filled);
    }),

  create: (path, content, { mode, owner, flush }) =>
    withFile(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode ?? 0o666, (descriptor) => {
      writeAll(descriptor, typeof content === 'string' ? encode(content) : content);
      if (owner) checked(glue.setOwner?.(descriptor, owner.uid, owner.gid) ?? 0, `chown '${path}'`);
      if (mode !== undefined) checked(glue.setMode?.(descriptor, mode) ?? 0, `chmod '${path}'`);
      if (flush) checked(glue.flush(descriptor), 'fsync');
    }),
  append: (path, text) =>
    withFile(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600, (descriptor) =>
      writeAll(descriptor, encode(text)),
    ),
  makeFolder,
  rename: (from, to) =>
    void checked(calls.rename(forSystem(from), forSystem(to)), `rename '${from}' -> '${to}'`),
  remove(path) {
    const result = os.remove(forSystem(path));
    if (result !== -glue.errors.ENOENT!) checked(result, `unlink '${path}'`);
  },
};

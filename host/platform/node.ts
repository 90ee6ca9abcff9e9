import type { Entry, Platform } from './platform';

// `import` and `require` evaluate every lazy member of a built-in module, which takes longer than the hook's work.
const builtIn: typeof process.getBuiltinModule = process.getBuiltinModule?.bind(process) ?? require;
const fs = builtIn('node:fs');
const path = builtIn('node:path');

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Stdio is used by descriptor, as Node's streams are slow to set up. A descriptor may be non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === 'EOF' || codeOf(error) === 'EPIPE') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      platform.sleep(1);
    }
  }
}

function entryBy(stat: typeof fs.statSync, file: string): Entry | undefined {
  try {
    return stat(file, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

export const platform: Platform = {
  isWindows: process.platform === 'win32',
  path,
  translations(language) {
    const file = path.join(__dirname, 'l10n', `bundle.l10n.${language}.json`);
    return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
  },

  env: (name) => process.env[name],
  programPath: () => process.argv[1] ?? '',
  workingFolder: () => process.cwd(),
  accountHome: () => builtIn('node:os').homedir(),
  userId: () => process.getuid?.(),
  sleep: (milliseconds) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds),

  readInput: (buffer) => whenReady(() => fs.readSync(0, buffer, 0, buffer.length, null)),
  write(stream, text) {
    const bytes = Buffer.from(text);
    for (let offset = 0, count = 1; offset < bytes.length && count > 0; offset += count) {
      count = whenReady(() => fs.writeSync(stream === 'stdout' ? 1 : 2, bytes, offset));
    }
  },
  exit: (code) => process.exit(code),

  decode: (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString(),
  isUtf8: (bytes) => builtIn('node:buffer').isUtf8(bytes),

  stat: (file) => entryBy(fs.statSync, file),
  lstat: (file) => entryBy(fs.lstatSync, file),
  realPath: (file) => fs.realpathSync.native(file),
  readLink: (file) => fs.readlinkSync(file),
  list: (folder) => fs.readdirSync(folder),
  read(file, start, length) {
    const buffer = Buffer.allocUnsafeSlow(length);
    const descriptor = fs.openSync(file, 'r');
    try {
      return buffer.subarray(0, fs.readSync(descriptor, buffer, 0, length, start));
    } finally {
      fs.closeSync(descriptor);
    }
  },

  create(file, text, { mode, owner, flush }) {
    fs.writeFileSync(file, text, { flag: 'wx', mode, flush });
    if (owner) fs.chownSync(file, owner.uid, owner.gid);
    if (mode !== undefined) fs.chmodSync(file, mode);
  },
  append: (file, text) => fs.appendFileSync(file, text, { mode: 0o600 }),
  makeFolder: (folder) => void fs.mkdirSync(folder, { recursive: true }),
  rename: (from, to) => fs.renameSync(from, to),
  remove: (file) => fs.rmSync(file, { force: true }),
};

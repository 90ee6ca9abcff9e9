/** The hook as QuickJS runs it, and the place of the binaries that were built from exactly that. */
import { build, type Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { BUNDLING } from '../bundling';

export type Files = ReadonlyMap<string, Uint8Array>;

export const BINARIES = '.cache/native';

/** Any other module that imports one of Node's fails the build. */
const leftToNode: Plugin = {
  name: 'left-to-node',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/(webhook|new-findings)$/ }, () => ({
      path: resolve('native/hand-over.ts'),
    })),
};

function filesIn(folder: string): [string, Uint8Array][] {
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
}

/** Only the messages whose longest plain stretch is in the code: five copies of all would swell the VSIX. */
function translationsFor(code: string): [string, Uint8Array][] {
  const isUsed = ([message]: [string, unknown]): boolean =>
    code.includes(message.split(/[^\w ]/).reduce((one, other) => (other.length > one.length ? other : one)));
  return filesIn('l10n').map(([name, bytes]) => {
    const used = Object.entries(JSON.parse(bytes.toString()) as object).filter(isUsed);
    return [name, Buffer.from(JSON.stringify(Object.fromEntries(used)))];
  });
}

/** What the binary holds: the modules, split at each `import()`, and the translations. */
export async function embeddedFiles(): Promise<Files> {
  const { outputFiles } = await build({
    ...BUNDLING,
    plugins: [...BUNDLING.plugins, leftToNode],
    entryPoints: ['hook/main.ts'],
    platform: 'neutral',
    conditions: ['quickjs'],
    target: 'es2023',
    // A literal is compiled along with the bytecode, so here it costs nothing at the start.
    supported: { 'regexp-unicode-property-escapes': true },
    external: ['qjs:*'],
    inject: ['native/globals.ts'],
    splitting: true,
    outdir: BINARIES,
    write: false,
  });
  const modules = outputFiles.map(
    // import() itself needs the debug information, which makes the bytecode slower to read.
    ({ path, text }) =>
      [basename(path), Buffer.from(text.replaceAll('import("./', 'glue.import("./'))] as const,
  );
  return new Map([...modules, ...translationsFor(outputFiles.map(({ text }) => text).join())]);
}

/** Named for all that goes into a binary, so a stale one is never found. */
export function binariesOf(files: Files): string {
  const hash = createHash('sha256');
  for (const [name, bytes] of [...files, ...filesIn('native'), ...filesIn('scripts/native')])
    hash.update(name).update(bytes);
  return join(BINARIES, hash.digest('hex').slice(0, 16));
}

/** Copies into `dist/` the binaries that `npm run native` built from the sources as they are now. */
export async function restoreBinaries(): Promise<void> {
  if (!existsSync(BINARIES)) return;
  const folder = binariesOf(await embeddedFiles());
  if (existsSync(folder)) cpSync(folder, 'dist', { recursive: true });
}

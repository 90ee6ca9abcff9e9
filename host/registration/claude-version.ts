import { t } from '@vscode/l10n';
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { quoteAll } from '../../core/text/display';
import { configFolder, statOf } from '../locations';
import { findClaude, outputOf, VERSION } from './programs';
import { readRecord } from './record';

/** For a Claude Code that is there but does not tell its version. It has the events of the default features. */
const ASSUMED_CLAUDE = '2.0.0';

function newestIn(folder: string, suffix = ''): string[] {
  return (statOf(folder)?.isDirectory() ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(suffix))
    .map((name) => ({ path: join(folder, name), time: statOf(join(folder, name))?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time)
    .slice(0, 3)
    .map(({ path }) => path);
}

function versionInTranscript(path: string): string | undefined {
  if (!statOf(path)?.isFile()) return undefined;
  const head = Buffer.alloc(256 * 1024);
  const descriptor = openSync(path, 'r');
  try {
    const text = head.toString('latin1', 0, readSync(descriptor, head));
    return new RegExp(`"sessionId":"[^"]*","version":"(${VERSION.source})`).exec(text)?.[1];
  } finally {
    closeSync(descriptor);
  }
}

/**
 * An installed `claude` is asked; one that comes with an editor or app has left its version in its transcripts.
 * `undefined` where there is no sign of Claude Code: one that is installed from now on knows every event.
 */
export async function claudeVersion(): Promise<string | undefined> {
  const program = findClaude();
  const told = program && VERSION.exec(await outputOf(program, ['--version']))?.[0];
  if (told) return told;
  const assumed = readRecord()?.claudeVersion ?? ASSUMED_CLAUDE;
  try {
    const transcripts = newestIn(join(configFolder(), 'projects')).flatMap((folder) =>
      newestIn(folder, '.jsonl'),
    );
    if (!program && transcripts.length === 0) return undefined;
    return transcripts.map(versionInTranscript).find(Boolean) ?? assumed;
  } catch {
    return assumed;
  }
}

export function describeWithheld(version: string, events: readonly string[]): string {
  return version === ASSUMED_CLAUDE
    ? t(
        'Claude Code may be too old for {0}, so that is left out. If it is not, register with --claude-version.',
        quoteAll(events),
      )
    : t(
        'Claude Code {0} is too old for {1}, so that is left out. Update it, then register again.',
        version,
        quoteAll(events),
      );
}

/** Claude Code's own word on whether it reads a settings file. It knows hundreds of settings that we do not. */
import { join } from 'node:path';
import { withWholeFileIgnored } from '../../core/claude-settings/rejection';
import { isRecord } from '../../core/collections';
import { keySpan, type Document } from '../../core/document/document';
import type { FileError } from '../../core/errors';
import { printable, truncate } from '../../core/text/display';
import { writePrivate } from './private-file';
import { findClaude, inScratchFolder, runProgram } from './programs';
import { refusal } from './settings-file';

/** `claude doctor` prints this setting's value, which shows whether the file was read. */
const WITNESS = { autoUpdatesChannel: 'stable' };
const WAS_READ = /channel: stable/;
const COMPLAINT = /^- .*settings\.json › (.+?): (.*)$/gm;
const HARMLESS = /\b(was|is|entry|matcher) (ignored|skipped|removed)\b/;

/** It is shown a copy, as a project's file in a folder that it does not trust, so it runs and changes nothing. */
function reportOn(claude: string, settings: Record<string, unknown>): Promise<string> {
  return inScratchFolder(async (cwd) => {
    writePrivate(join(cwd, '.claude/settings.json'), JSON.stringify({ ...WITNESS, ...settings, env: {} }));
    const keys = Object.keys(process.env).filter((name) => /^(ANTHROPIC|CLAUDE)_/.test(name));
    const env = {
      ...Object.fromEntries(keys.map((name) => [name, undefined])),
      CLAUDE_CONFIG_DIR: join(cwd, 'config'),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    };
    return (await runProgram(claude, ['doctor'], { cwd, env })).stdout;
  });
}

/** Why the installed `claude` ignores the whole file. `undefined` also where there is none that can tell. */
export async function claudeRejection(path: string, document: Document): Promise<FileError | undefined> {
  const claude = findClaude();
  if (!claude || !isRecord(document.value) || Object.keys(document.value).length === 0) return undefined;
  const report = await reportOn(claude, document.value);
  const complaint = [...report.matchAll(COMPLAINT)].find(([line]) => !HARMLESS.test(line));
  if (!complaint || WAS_READ.test(report)) return undefined;
  const [, setting = '', cause = ''] = complaint;
  const place = setting.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const message = withWholeFileIgnored(`${printable(truncate(`${setting}: ${cause}`, 200))}.`);
  return refusal(path, document, { span: keySpan(document, place), message });
}

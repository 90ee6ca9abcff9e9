import { FEATURE_IDS, FEATURES } from '../../core/config/features';
import { CLI, sandbox, writeFiles } from '../support/sandbox';
import { hookInto } from './support/claude';
import { useTool } from './support/turns';

/** A project in which these features are on, beside the default ones. */
export function projectWith(features, { user = {}, files = { '.omao/oma-triggers.json': {} } } = {}) {
  const box = sandbox(files);
  const all = features === 'all' ? FEATURE_IDS : ['session-context', ...features.split(',')];
  writeFiles(box.config, { 'oma-triggers/config.json': { ...user, features: all } });
  hookInto(
    box,
    all.flatMap((id) => FEATURES[id].map(({ event }) => event)),
  );
  return box;
}

export const bash = (command) => useTool('Bash', { command });
export const modeCommand = (args) => bash(`"${process.execPath}" "${CLI}" mode ${args}`);
export const write = (box, path, content = 'text\n') =>
  useTool('Write', { file_path: `${box.root}/${path}`, content });
export const MAY_USE_TOOLS = ['--allowedTools', 'Bash,Write,Edit'];

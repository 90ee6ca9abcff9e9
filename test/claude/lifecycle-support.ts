import assert from 'node:assert/strict';
import { CLI, sandbox, writeFiles } from '../support/sandbox';
import { useTool } from './support/turns';

/** A project in which these features are registered, beside the default ones. */
export function projectWith(features, { user = {}, files = { '.omao/oma-triggers.json': {} } } = {}) {
  const box = sandbox(files);
  writeFiles(box.config, { 'oma-triggers/config.json': user });
  const { status, stderr } = box.cli(['register', '--with', features]);
  assert.equal(status, 0, stderr);
  return box;
}

export const bash = (command) => useTool('Bash', { command });
export const modeCommand = (args) => bash(`"${process.execPath}" "${CLI}" mode ${args}`);
export const write = (box, path, content = 'text\n') =>
  useTool('Write', { file_path: `${box.root}/${path}`, content });
export const MAY_USE_TOOLS = ['--allowedTools', 'Bash,Write,Edit'];

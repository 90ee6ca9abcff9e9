import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { version } from '../../package.json';
import { CLI, sandbox, writeFiles } from '../support/sandbox';

const NODE = process.execPath;
export const BUNDLES = dirname(CLI);
export const PROMPT = { hook_event_name: 'UserPromptSubmit', prompt: 'switch prod to ops-mode' };
export const group = (command, more = {}) => ({ ...more, hooks: [{ type: 'command', command }] });

export function writeProgram(path, script) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${script}\n`);
  chmodSync(path, 0o755);
}

/** A sandbox with these user settings, whose PATH has only what a test puts into `bin`. */
export function machine(settings?, configName = '.claude') {
  const box = sandbox();
  const [config, bin] = [join(box.home, configName), join(box.folder, 'bin')];
  Object.assign(box.env, { CLAUDE_CONFIG_DIR: config, PATH: bin });
  mkdirSync(bin);
  if (settings !== undefined) writeFiles(config, { 'settings.json': settings });
  const path = join(config, 'settings.json');
  const text = () => readFileSync(path, 'utf8');
  const hooks = () => JSON.parse(text().replace(/^\ufeff/, '')).hooks;

  function succeed(args, cli = CLI) {
    const result = box.run(process.execPath, [cli, ...args]);
    assert.equal(result.status, 0, result.stderr + result.stdout);
    return result;
  }

  return {
    ...box,
    config,
    bin,
    path,
    text,
    hooks,
    succeed,
    own: (...names) => join(config, 'oma-triggers', ...names),
    register: (...args) => succeed(['register', ...args]),
    unregister: () => succeed(['unregister']),
    /** Runs the last command registered for an event, as Claude Code does. */
    fire: (event, { shell = '/bin/sh', env = {} } = {}) =>
      box.run(shell, ['-c', hooks()[event.hook_event_name].at(-1).hooks[0].command], {
        input: JSON.stringify(event),
        env,
      }),
    start(args, cli = CLI) {
      const child = spawn(process.execPath, [cli, ...args], { cwd: box.root, env: box.env, stdio: 'ignore' });
      return { child, ended: once(child, 'exit').then(([status]) => status) };
    },
    /** For calling the API in this process, as the editor does. */
    enter: () => void Object.assign(process.env, box.env),
    /** Another name for this Node.js, which a test can take away. */
    linkNode(name) {
      symlinkSync(NODE, join(box.folder, name));
      return join(box.folder, name);
    },
    /** The CLI of a release with any version. */
    release(other = version) {
      const folder = join(box.folder, `release-${other}`);
      const program = join(folder, 'cli.js');
      cpSync(BUNDLES, folder, { recursive: true });
      if (other !== version) {
        writeFileSync(program, readFileSync(program, 'utf8').replaceAll(`"${version}"`, `"${other}"`));
      }
      return program;
    },
  };
}

/** Registering only inserts text, does nothing the second time, and is undone to the byte. */
export function assertRoundTrip(before) {
  const box = machine(before);
  box.register();
  const after = box.text();
  let offset = 0;
  for (const character of before.trim()) {
    offset = after.indexOf(character, offset) + 1;
    assert.ok(offset > 0, `Text was lost:\n${after}`);
  }
  assert.match(box.fire(PROMPT).stdout, /Trigger match: \/oma:agenticops/);
  assert.match(box.register().stdout, /already registered/);
  assert.equal(box.text(), after);
  box.unregister();
  assert.equal(box.text(), before);
  return after;
}

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nativeHookPath } from '../../host/native-hook';
import { programFiles } from '../../host/registration/copy';
import { diagnose } from '../../host/registration/doctor/diagnose';
import { register } from '../../host/registration/register';
import { version } from '../../package.json';
import { CLI, QUICKLY, sandbox, writeFiles } from '../support/sandbox';

const NODE = process.execPath;
export const BUNDLES = dirname(CLI);
export const PROMPT = { hook_event_name: 'UserPromptSubmit', prompt: 'switch prod to ops-mode' };
export const group = (command, more = {}) => ({ ...more, hooks: [{ type: 'command', command }] });

export const OMA = group('/home/me/.oma/hooks/user-prompt-submit.sh', { matcher: '' });
/** For a test's options. */
export const needsShell = { skip: process.platform === 'win32' && 'needs /bin/sh' };
/** A stand-in for the native hook, which answers without Node.js on PATH or on record. */
export const WORKING_BINARY = `exec '${NODE}' "\${0%/*}/../../hook.js"`;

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

  const enter = () => void Object.assign(process.env, box.env);

  function runEntry({ command, args }, event, { shell = '/bin/sh', env = {} } = {}) {
    return box.run(args ? command : shell, args ?? ['-c', command], { input: JSON.stringify(event), env });
  }

  function succeed(args, cli = CLI) {
    const result = box.run(process.execPath, [...(cli === CLI ? QUICKLY : []), cli, ...args]);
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
    fire: (event, options?) => runEntry(hooks()[event.hook_event_name].at(-1).hooks[0], event, options),
    /** How many of the entries for a prompt answer it. */
    answers: () =>
      (hooks().UserPromptSubmit ?? [])
        .flatMap((each) => each.hooks)
        .filter((entry) => /Trigger match/.test(runEntry(entry, PROMPT).stdout)).length,
    start(args, cli = CLI) {
      const child = spawn(process.execPath, [...(cli === CLI ? QUICKLY : []), cli, ...args], {
        cwd: box.root,
        env: box.env,
        stdio: 'ignore',
      });
      return { child, ended: once(child, 'exit').then(([status]) => status) };
    },
    enter,
    /** Registers in this process, which is quicker. */
    registerHere(options = {}) {
      enter();
      return register({ bundles: BUNDLES, ...options });
    },
    /** The diagnosis, with `problems`: the checks that did not pass, but for Claude Code's absence. */
    async diagnose(folder = box.root, bundles = BUNDLES) {
      enter();
      const diagnosis = await diagnose(bundles, folder);
      const problems = diagnosis.checks.filter(
        ({ id, result }) => result !== 'ok' && id !== 'claude-version',
      );
      return { ...diagnosis, problems, text: diagnosis.checks.map(({ message }) => message).join('\n') };
    },
    /** Changes the settings as their user would. */
    edit(change) {
      const settings = JSON.parse(text());
      change(settings);
      writeFiles(config, { 'settings.json': settings });
    },
    copy: (...names) =>
      join(
        config,
        'oma-triggers',
        readdirSync(join(config, 'oma-triggers')).find((name) => /^copy-/.test(name)),
        ...names,
      ),
    /** Another name for this Node.js, which a test can take away. */
    linkNode(name) {
      symlinkSync(NODE, join(box.folder, name));
      return join(box.folder, name);
    },
    /** The CLI of a release with any version. Its native hook is the shell script given, or it has none. */
    release(other = version, nativeScript?) {
      const folder = join(box.folder, `release-${other}`);
      const program = join(folder, 'cli.js');
      for (const name of programFiles(BUNDLES)) cpSync(join(BUNDLES, name), join(folder, name));
      writeFileSync(program, readFileSync(program, 'utf8').replaceAll(`"${version}"`, `"${other}"`));
      // With no run bit, as in a VSIX.
      if (nativeScript) writeFiles(folder, { [nativeHookPath()]: `#!/bin/sh\n${nativeScript}\n` });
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

/** Until the test ends, this process takes itself to be on Windows. */
export function asOnWindows(t) {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  t.after(() => Object.defineProperty(process, 'platform', { value: real }));
}

/** Real VS Code, served on loopback and shown in Chromium. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { profileIn } from './profile';

function find(names, ...moreFolders) {
  return [...process.env.PATH.split(delimiter), ...moreFolders]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'oma-triggers');
export const CODE_SERVER = find(['code-server'], join(cache, 'code-server/bin'));

function launchBrowser() {
  const executablePath = find(['chromium', 'chromium-browser', 'google-chrome']);
  if (!executablePath) throw new Error('code-server needs a browser: put chromium or google-chrome on PATH.');
  // The editor is on loopback, and nothing else may be reached.
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ];
  return chromium.launch({ executablePath, args });
}

function addressOf(server) {
  return new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const [, address] = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(output) ?? [];
        if (address) resolve(address);
      });
    }
    server.on('exit', () => reject(new Error(`code-server stopped:\n${output}`)));
  });
}

/** Installs the VSIX in a new profile and starts the editor. Options: `restricted`, `locale`, `settings`, `viewport`. */
export async function startCodeServer(box, vsix, options = {}) {
  const profile = profileIn(box);
  const env = { ...box.env, PATH: dirname(CODE_SERVER) + delimiter + box.env.PATH, EXTENSIONS_GALLERY: '{}' };
  execFileSync(CODE_SERVER, [...profile.args, '--install-extension', vsix], { env, stdio: 'pipe' });
  profile.configure(options);

  const browser = await launchBrowser();
  const args = [
    ...profile.args,
    ...['--bind-addr', '127.0.0.1:0', '--auth', 'none', '--disable-telemetry', '--disable-update-check'],
    ...(options.restricted ? [] : ['--disable-workspace-trust']),
    ...(options.locale ? ['--locale', options.locale] : []),
  ];
  // In a group of its own, so that its extension hosts end with it.
  const server = spawn(CODE_SERVER, args, { env, cwd: box.folder, detached: true });
  const closed = once(server, 'close');
  const kill = () => server.exitCode === null && process.kill(-server.pid, 'SIGKILL');
  process.prependOnceListener('exit', kill);
  const address = await addressOf(server);
  const page = await browser.newPage({
    viewport: options.viewport ?? { width: 1280, height: 800 },
    locale: options.locale ?? 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  return {
    page,
    extension: profile.installedFolder(),
    /** `target` is a folder, a workspace file or nothing. `payload` holds paths, by the name of VS Code's option. */
    open(target, payload = {}) {
      const kind = target?.endsWith('.code-workspace') ? 'workspace' : 'folder';
      const paths = Object.entries(payload).map(([name, path]) => [
        name,
        `vscode-remote://${address}${path}`,
      ]);
      const query = { ...(target ? { [kind]: target } : { ew: 'true' }), payload: JSON.stringify(paths) };
      return page.goto(`http://${address}/?${new URLSearchParams(query)}`, { timeout: 120_000 });
    },
    async close() {
      await browser.close();
      process.off('exit', kill);
      kill();
      await closed;
    },
  };
}

export async function runInCodeServer(box, vsix, { target, addSuite, ...options }) {
  const editor = await startCodeServer(box, vsix, options);
  try {
    let finish;
    const finished = new Promise((resolve, reject) => {
      finish = resolve;
      editor.page.on('crash', () => reject(new Error('The browser crashed.')));
      editor.page.on('close', () => reject(new Error('The browser was closed.')));
      setTimeout(() => reject(new Error('The suite did not finish in 10 minutes.')), 600_000).unref();
    });
    await editor.page.exposeFunction('codeAutomationLog', (type, args) => {
      const isFault = type === 'error' && !/No extension gallery|DeprecationWarning/.test(args[0]);
      if (isFault || /^[✔✖]/.test(args[0])) console.log(...args);
    });
    await editor.page.exposeFunction('codeAutomationExit', finish);
    const payload = {
      extensionDevelopmentPath: editor.extension,
      extensionTestsPath: addSuite(editor.extension),
    };
    await Promise.all([editor.open(target, payload), finished]);
  } finally {
    await editor.close();
  }
}

/** Desktop VS Code, which @vscode/test-electron downloads. */
import { downloadAndUnzipVSCode, runTests, runVSCodeCommand } from '@vscode/test-electron';
import { profileIn } from './profile';

export async function runInElectron(box, vsix, { target, addSuite, ...options }) {
  const profile = profileIn(box);
  const vscodeExecutablePath = await downloadAndUnzipVSCode();
  await runVSCodeCommand([...profile.args, '--install-extension', vsix], {
    spawn: { env: { ...process.env, ...box.env } },
  });
  profile.configure(options);
  const extension = profile.installedFolder();
  await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: extension,
    extensionTestsPath: addSuite(extension),
    extensionTestsEnv: box.env,
    launchArgs: [
      target ?? '--new-window',
      ...profile.args,
      // A temporary home has no keychain.
      '--use-inmemory-secretstorage',
      ...(options.locale ? [`--locale=${options.locale}`] : []),
    ],
  });
}

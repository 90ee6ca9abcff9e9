/** What in Claude Code's settings and the environment stops the hook, however it is set up. */
import { t } from '@vscode/l10n';
import { describeOmaConflict } from '../describe';
import { omaHooksIn } from '../settings-file';
import { failed, openPlaceOf, warning, type Check } from './check';
import { openAt, settingIn, type Layer } from './layers';
import type { Surroundings, Way } from './way';

const BYPASS = 'OMA_DISABLE_TRIGGERS';

export function* fileChecks(layers: readonly Layer[]): Iterable<Check> {
  for (const { rejection, doubt } of layers) {
    if (rejection) yield failed('settings', rejection.message, openPlaceOf(rejection));
    if (doubt) yield warning('settings', doubt.message, openPlaceOf(doubt));
  }
}

export function* switchChecks(layers: readonly Layer[], ways: readonly Way[]): Iterable<Check> {
  // Only an administrator can stop an administrator's hooks.
  const isManaged = ways.some(({ layer }) => layer?.scope === 'managed');
  const managed = layers.filter(({ scope }) => scope === 'managed');
  const off = settingIn(isManaged ? managed : layers, ['disableAllHooks']);
  if (off?.value === true) {
    const message = t('{0} sets "disableAllHooks", so no hook runs. Remove that setting.', off.layer.path);
    yield failed('settings', message, openAt(off.layer, ['disableAllHooks']));
  }
  const only = settingIn(managed, ['allowManagedHooksOnly']);
  if (only?.value === true && !isManaged) {
    const message = t(
      '{0} allows only its own hooks. Ask its administrator to turn the plugin on.',
      only.layer.path,
    );
    yield failed('settings', message, openAt(only.layer, ['allowManagedHooksOnly']));
  }
  const bypass = settingIn(layers, ['env', BYPASS]);
  if (String(bypass ? bypass.value : process.env[BYPASS]) === '1') {
    const place = bypass?.layer.path ?? t('this environment');
    const message = t('OMA_DISABLE_TRIGGERS=1 in {0} silences the hook. Remove it.', place);
    yield warning('bypass', message, bypass && openAt(bypass.layer, ['env', BYPASS]), 'silent');
  }
}

export function* omaChecks({ layers, folder, features }: Surroundings): Iterable<Check> {
  if (!features.includes('triggers')) return;
  for (const layer of layers) {
    const [entry] = layer.rejection ? [] : omaHooksIn(layer.document.value, folder);
    if (!entry) continue;
    const [advice, action] =
      layer.scope === 'user'
        ? [
            t('To switch over, run "oma-triggers register --replace-oma".'),
            { kind: 'register', replaceOma: true } as const,
          ]
        : [t('Remove it from {0}.', layer.path), openAt(layer, [...entry.path, 'command'])];
    yield failed('oma', `${describeOmaConflict()} ${advice}`, action, 'conflict');
  }
}

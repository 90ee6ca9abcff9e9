/** The hook as a plugin of Claude Code. */
import { t } from '@vscode/l10n';
import { join } from 'node:path';
import { entriesOf } from '../../../core/claude-settings/entries';
import { isRecord } from '../../../core/collections';
import { valueAt } from '../../../core/document/document';
import { parseSettings } from '../../../core/registration/edit-settings';
import { isOurPlugin, PLUGIN_HOOKS, PLUGIN_ROOT } from '../../../core/registration/plugin';
import { ourPlugins } from '../plugin';
import { readOwn } from '../private-file';
import { runSample } from '../sample-run';
import { failed, ok, type Check } from './check';
import { openAt, settingIn, type Layer } from './layers';
import { nodeChecks, PROMPT_EVENT, sampleChecks, startOf, type Surroundings, type Way } from './way';

function scopeOf(layer: Layer): string {
  if (layer.scope !== 'project') return '';
  return layer.path.endsWith('.local.json') ? ' --scope local' : ' --scope project';
}

function toRun(command: string): { advice: string; action: Check['action'] } {
  return { advice: t('Run "{0}".', command), action: { kind: 'run', command } };
}

async function runChecks(
  id: string,
  folder: string,
  layer: Layer,
  surroundings: Surroundings,
): Promise<Check[]> {
  const scope = scopeOf(layer);
  const mend = toRun(`claude plugin uninstall ${id}${scope}; claude plugin install ${id}${scope}`);
  const hooks = parseSettings(readOwn(join(folder, PLUGIN_HOOKS))).value;
  const entry = entriesOf(hooks).find(({ event }) => event === PROMPT_EVENT);
  if (!entry)
    return [
      failed(
        'plugin',
        `${t('The plugin in {0} is missing or damaged.', folder)} ${mend.advice}`,
        mend.action,
      ),
    ];
  const placed = (word: string): string => word.replaceAll(`${PLUGIN_ROOT}/`, () => folder);
  const { command, args } = startOf(entry);
  const sample = await runSample({ command: placed(command), args: args?.map(placed) });
  return [
    ok('plugin', t('The plugin {0} is on in {1}.', id, layer.path)),
    ...sampleChecks(sample, surroundings, t('The plugin answers a sample prompt.'), mend),
    ...(await nodeChecks(surroundings, [])),
  ];
}

async function wayOf(id: string, folder: string | undefined, surroundings: Surroundings): Promise<Way[]> {
  const place = ['enabledPlugins', id];
  const { layers } = surroundings;
  const setting = settingIn(layers, place);
  const way = (layer: Layer | undefined, checks: Check[]): Way[] => [{ kind: 'plugin', layer, checks }];
  if (setting?.value) {
    if (folder) return way(setting.layer, await runChecks(id, folder, setting.layer, surroundings));
    const { advice, action } = toRun(`claude plugin install ${id}${scopeOf(setting.layer)}`);
    const message = t('{0} asks for the plugin {1}, which is not installed.', setting.layer.path, id);
    return way(setting.layer, [failed('plugin', `${message} ${advice}`, action)]);
  }
  if (!folder) return [];
  if (setting) {
    const message = t('{0} turns the plugin {1} off. Set it to true.', setting.layer.path, id);
    return way(setting.layer, [failed('plugin', message, openAt(setting.layer, place))]);
  }
  const ignored = layers.find(({ rejection }) => rejection);
  if (ignored) return way(ignored, []);
  const { advice, action } = toRun(`claude plugin enable ${id}`);
  return way(undefined, [failed('plugin', `${t('The plugin {0} is not turned on.', id)} ${advice}`, action)]);
}

export async function pluginWays(surroundings: Surroundings): Promise<Way[]> {
  const folders = new Map(ourPlugins(surroundings.folder).map(({ id, folder }) => [id, folder]));
  const named = surroundings.layers.flatMap(({ document }) => {
    const enabled = valueAt(document.value, ['enabledPlugins']);
    return isRecord(enabled) ? Object.keys(enabled).filter(isOurPlugin) : [];
  });
  const ids = [...new Set([...folders.keys(), ...named])];
  return (await Promise.all(ids.map((id) => wayOf(id, folders.get(id), surroundings)))).flat();
}

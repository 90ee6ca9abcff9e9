import { installedPlugins } from '../../core/catalogue/installed';
import { isOurPlugin } from '../../core/registration/plugin';
import { configFolder } from '../locations';
import { claudeSetup } from '../machine';

/** Our plugin, where it is installed for the user or for the project in `folder`. */
export function ourPlugins(folder = configFolder()): { id: string; folder: string }[] {
  return installedPlugins(claudeSetup(folder))
    .filter(({ id }) => isOurPlugin(id))
    .map((plugin) => ({ id: plugin.id, folder: plugin.shelf().folder }));
}

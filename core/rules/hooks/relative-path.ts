import { t } from '@vscode/l10n';
import { scriptsOf } from '../../claude-settings/shell-command';
import type { Project } from '../../project/project';
import { fix, type Report, type Rule } from '../rule';
import { commandsOf, isRelative } from './commands';
import { oncePerHabit } from './repeats';

function* relativePaths(project: Project): Generator<Report> {
  for (const { file, text, places, source } of commandsOf(project)) {
    const folder = places.CLAUDE_PLUGIN_ROOT ?? places.CLAUDE_PROJECT_DIR;
    if (!source || !folder) continue;
    const variable = places.CLAUDE_PLUGIN_ROOT ? '"${CLAUDE_PLUGIN_ROOT}"' : '"$CLAUDE_PROJECT_DIR"';
    for (const script of scriptsOf(text, places).filter(isRelative)) {
      if (!project.machine?.exists(`${folder}/${script.path}`)) continue;
      const lead = {
        start: script.start,
        end: script.start + (text.startsWith('./', script.start) ? 2 : 0),
      };
      yield {
        at: source.locate(script),
        message: t('This path fails when the working directory is elsewhere. Start it with {0}.', variable),
        fixes: () => [
          fix(t('Start it with {0}', variable), file.path, [source.replace(lead, `${variable}/`)]),
        ],
      };
    }
  }
}

export const relativePath: Rule = {
  id: 'hooks-relative-path',
  severity: 'warning',
  documentation: `A script of the project or plugin that is named by a relative path.

Hooks run in the folder that the agent last went to with \`cd\`, and a plugin's never run in the plugin's folder.
Start the path with \`"$CLAUDE_PROJECT_DIR"\` or \`"\${CLAUDE_PLUGIN_ROOT}"\`.`,

  check: (project) => oncePerHabit([...relativePaths(project)]),
};

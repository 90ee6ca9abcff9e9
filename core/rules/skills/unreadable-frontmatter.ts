import { t } from '@vscode/l10n';
import { readFields } from '../../catalogue/fields';
import { pluginAround } from '../../catalogue/own-shelves';
import { filesInUse } from '../../catalogue/placement';
import { documentOf, type SourceFile } from '../../project/project';
import { floorFaults } from '../../skills/floor';
import { commandsOf } from '../../skills/skill';
import { quote } from '../../text/display';
import type { Report, Rule } from '../rule';
import { frontMatterFixes } from './floor';

/** Front matter is optional here, and a line of dashes may be only a rule. */
const MEANT_AS_FRONT_MATTER = /^\s*---[ \t]*\r?\n\s*[\w-]+:/;

function unreadable(file: SourceFile, consequence?: string): Report | undefined {
  if (!MEANT_AS_FRONT_MATTER.test(file.text)) return undefined;
  const fault = floorFaults(documentOf(file)).find(({ kind }) => kind === 'unreadable');
  return (
    fault && {
      at: { file: file.path, span: fault.span },
      message: consequence ? `${consequence} ${fault.message}` : fault.message,
      fixes: () => frontMatterFixes(file, fault),
    }
  );
}

/** A plugin's agent loads without these fields. */
function incomplete(file: SourceFile): Report | undefined {
  const { name, description } = readFields(documentOf(file));
  if ((name === '') === (description === '')) return undefined;
  return {
    at: { file: file.path, span: { start: 0, end: 3 } },
    message: t(
      'Claude Code does not load an agent without {0}. Add it.',
      quote(name === '' ? 'name' : 'description'),
    ),
  };
}

export const unreadableFrontmatter: Rule = {
  id: 'unreadable-frontmatter',
  severity: 'warning',
  documentation: `A command or agent whose front matter Claude Code cannot read.

A command, or a plugin's agent, then loads without any of its fields: no description, no limit on tools and no
\`disable-model-invocation\`. An agent in \`.claude/agents/\` does not load at all, nor does one there that lacks
\`name\` or \`description\`. For a skill, this is \`skill-floor\`.`,

  check(project) {
    const agents = filesInUse(project, 'agent').map((file) => {
      if (/(^|\/)\.claude\/agents\//.test(file.path))
        return unreadable(file, t('This agent does not load.')) ?? incomplete(file);
      const shelf = pluginAround(project, file.path);
      return shelf && file.path.startsWith(`${shelf.folder}agents/`) ? unreadable(file) : undefined;
    });
    return [...commandsOf(project).map(({ file }) => unreadable(file)), ...agents].filter(
      (report) => report !== undefined,
    );
  },
};

import { fileKindOf } from '../../project/file-kind';
import { describeMisnamed, misnamedFiles } from '../../project/misnamed';
import { locateStart } from '../../project/project';
import type { Rule } from '../rule';

const CLAUDE_KINDS: readonly unknown[] = ['skill', 'settings', 'plugin-manifest', 'plugin-hooks'];

export const fileName: Rule = {
  id: 'file-name',
  severity: 'error',
  documentation: `A file that is not read because its name is a little off.

\`.omao/Triggers.json\`, \`.omao/triggers.yaml\`, \`billing.OMA.YAML\` and \`skills/deploy/skill.md\` do nothing. A name
that differs only in letter case may work on macOS and Windows, but not on Linux. Rename the file. For a file of
Claude Code's, this is a warning.`,

  check: (project) =>
    misnamedFiles(project).map((file) => ({
      at: locateStart(file.path),
      severity: CLAUDE_KINDS.includes(fileKindOf(file.intended)) ? 'warning' : undefined,
      message: describeMisnamed(project, file),
    })),
};

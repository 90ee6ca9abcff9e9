import { t } from '@vscode/l10n';
import { filesOf, locateStart } from '../../project/project';
import type { Rule } from '../rule';

export const notRead: Rule = {
  id: 'not-read',
  severity: 'info',
  documentation: `A folder, command or plugin manifest that was passed over, so that nothing in it is checked or compiled.

Either permission to read it is denied, or it is a link that [is not followed](trust.md). \`compile\` keeps the
triggers that came from it.`,

  check: (project) =>
    filesOf(project, 'unread-folder', 'command', 'kiro-meta', 'plugin-manifest')
      .filter(({ unreadable }) => unreadable)
      .map(({ path, kind, unreadable }) => ({
        at: locateStart(path),
        message:
          kind === 'unread-folder'
            ? t('Nothing in this folder is checked or compiled. {0}', unreadable!)
            : unreadable!,
      })),
};

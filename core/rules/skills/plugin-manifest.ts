import { t } from '@vscode/l10n';
import { fieldsIn, MANIFEST, MARKETPLACE, marketplaceEntries, pathBelow } from '../../catalogue/plugin';
import { filesInUse } from '../../catalogue/placement';
import { describeExtension } from '../../claude-settings/rejection';
import { valueAt, type ValuePath } from '../../document/document';
import { setValue } from '../../edit/edit';
import { documentOf, locateValue, type Project, type SourceFile } from '../../project/project';
import { quote } from '../../text/display';
import { fix, type Report, type Rule } from '../rule';

/** The fields of one plugin, in its manifest or its marketplace entry. */
interface Declaration {
  readonly file: SourceFile;
  readonly path: ValuePath;
  /** Absent for a plugin that is fetched from elsewhere. */
  readonly folder?: string;
}

const refused = (reason: string): string => `${t('Claude Code refuses this plugin.')} ${reason}`;

function isMissing({ machine }: Project, path: string): boolean {
  return machine?.exists(`${machine.root}/${path}`) === false;
}

function pathFault(
  project: Project,
  { file, folder }: Declaration,
  path: ValuePath,
  key: string,
): Report | undefined {
  const written = valueAt(documentOf(file).value, path);
  if (typeof written !== 'string') return undefined;
  const at = locateValue(file, path);
  const target = pathBelow(folder ?? '', written);
  if (target === undefined || !(written.startsWith('./') || written === '.')) {
    const meant = target === undefined || written.startsWith('/') ? undefined : `./${written}`;
    return {
      at,
      message: refused(t('A path must start with "./" and stay inside the plugin.')),
      fixes: () =>
        meant
          ? [fix(t('Change to {0}', quote(meant)), file.path, setValue(documentOf(file), path, meant))]
          : [],
    };
  }
  if (key === 'agents' && !written.endsWith('.md'))
    return {
      at,
      message: refused(t('List each agent by its ".md" file, or leave "agents" out to load all of agents/.')),
    };
  if (folder === undefined || !isMissing(project, target)) return undefined;
  return {
    at,
    severity: 'warning',
    message: t('There is no {0} in the plugin, so nothing loads from it.', quote(written)),
  };
}

function faultsOf(project: Project, declaration: Declaration): Report[] {
  const { file, path } = declaration;
  const fields = fieldsIn(valueAt(documentOf(file).value, path));
  const faults = ['skills', 'commands', 'agents', 'hooks'].flatMap((key) => {
    const value = fields[key];
    const places = Array.isArray(value) ? value.map((_, index) => [...path, key, index]) : [[...path, key]];
    return places.flatMap((place) => pathFault(project, declaration, place, key) ?? []);
  });
  if (typeof fields.name !== 'string' || !/^\S+$/.test(fields.name))
    faults.push({
      at: locateValue(file, [...path, 'name']),
      message: refused(t('It needs a "name" without spaces.')),
    });
  if (typeof (fields.version ?? '') !== 'string')
    faults.push({
      at: locateValue(file, [...path, 'version']),
      message: refused(t('Put the version in quotes.')),
    });
  return faults;
}

function marketplaceFaults(project: Project, file: SourceFile): Report[] {
  const root = file.path.slice(0, -MARKETPLACE.length);
  return marketplaceEntries(root, documentOf(file).value).flatMap(({ index, folder }) => {
    const path = ['plugins', index];
    if (folder === undefined || !isMissing(project, folder)) return faultsOf(project, { file, path, folder });
    return {
      at: locateValue(file, [...path, 'source']),
      severity: 'warning',
      message: t('There is no such folder, so this plugin cannot be installed.'),
    };
  });
}

export const pluginManifest: Rule = {
  id: 'plugin-manifest',
  severity: 'error',
  documentation: `A \`plugin.json\` or \`marketplace.json\` that keeps a plugin's skills, commands or hooks from loading.

Claude Code refuses the whole plugin for JSON that is not strict, a missing name, a version that is no string, a path
without \`./\`, or a folder under \`agents\`. A listed path that does not exist is a warning. For the other fields, run
\`claude plugin validate\`.`,

  check: (project) =>
    [...filesInUse(project, 'plugin-manifest'), ...filesInUse(project, 'marketplace')].flatMap((file) => {
      if (file.unreadable) return [];
      const { error, extensions } = documentOf(file);
      const span = error?.span ?? extensions[0];
      if (span) {
        const reason = error?.message ?? describeExtension(extensions[0]!.type);
        return {
          at: { file: file.path, span },
          message: `${t('Claude Code cannot read this file.')} ${reason}`,
        };
      }
      return file.kind === 'marketplace'
        ? marketplaceFaults(project, file)
        : faultsOf(project, { file, path: [], folder: file.path.slice(0, -MANIFEST.length) });
    }),
};

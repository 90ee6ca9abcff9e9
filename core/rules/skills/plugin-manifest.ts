import { t } from '@vscode/l10n';
import {
  fieldsIn,
  MANIFEST,
  MARKETPLACE,
  marketplaceEntries,
  pathBelow,
  type MarketplaceEntry,
} from '../../catalogue/plugin';
import { filesInUse } from '../../catalogue/placement';
import { describeExtension } from '../../claude-settings/rejection';
import { describeWrongType, hasType, type ValueType } from '../../claude-settings/value-type';
import { isRecord } from '../../collections';
import { valueAt, type ValuePath } from '../../document/document';
import { setValue } from '../../edit/edit';
import {
  documentOf,
  locateKey,
  locateValue,
  type Location,
  type Project,
  type SourceFile,
} from '../../project/project';
import { quote } from '../../text/display';
import { fix, type Report, type Rule } from '../rule';

/** The fields of one plugin, in its manifest or its marketplace entry. */
interface Declaration {
  readonly file: SourceFile;
  readonly path: ValuePath;
  /** Absent for a plugin that is fetched from elsewhere. */
  readonly folder?: string;
}

const PATH_KEYS = ['skills', 'commands', 'agents', 'hooks'];

/** An entry of the wrong type cannot be installed. In `plugin.json`, Claude Code lets the same slips pass. */
const ENTRY_TYPES: Readonly<Record<string, ValueType>> = {
  author: 'object',
  description: 'string',
  homepage: 'url',
  repository: 'string',
  license: 'string',
  category: 'string',
  keywords: 'strings',
  tags: 'strings',
};

const refused = (reason: string): string => `${t('Claude Code refuses this plugin.')} ${reason}`;

const isName = (value: unknown): boolean => typeof value === 'string' && /^\S+$/.test(value);

/** An absent field is marked at its parent's first key, so that not all of the file is underlined. */
function locateField(file: SourceFile, path: ValuePath): Location {
  const isAbsent = valueAt(documentOf(file).value, path) === undefined;
  return isAbsent ? locateKey(file, path) : locateValue(file, path);
}

function isMissing({ machine }: Project, path: string): boolean {
  return machine?.exists(`${machine.root}/${path}`) === false;
}

function misspeltPath(file: SourceFile, path: ValuePath, written: unknown): Report {
  const isMendable =
    typeof written === 'string' && !/^\/|:/.test(written) && pathBelow('', written) !== undefined;
  const meant = isMendable ? `./${written}` : undefined;
  return {
    at: locateValue(file, path),
    message: refused(t('A path must start with "./" and stay inside the plugin.')),
    fixes: () =>
      meant
        ? [fix(t('Change to {0}', quote(meant)), file.path, setValue(documentOf(file), path, meant))]
        : [],
  };
}

/** What is wrong with the kind of file that a well-formed path names. */
function wrongKind(key: string, written: string): Omit<Report, 'at'> | undefined {
  if (key === 'agents' && !written.endsWith('.md'))
    return {
      message: refused(t('List each agent by its ".md" file, or leave "agents" out to load all of agents/.')),
    };
  if (key === 'hooks' && !written.endsWith('.json'))
    return { message: refused(t('List hooks by their ".json" file.')) };
  if (key === 'skills' && written.endsWith('.md'))
    return { severity: 'warning', message: t('Nothing loads from this. List the folder of the skill.') };
  return undefined;
}

function pathFault(
  project: Project,
  { file, folder }: Declaration,
  path: ValuePath,
  key: string,
): Report | undefined {
  const written = valueAt(documentOf(file).value, path);
  // Hooks may be written in place, and so may a map of commands.
  const isInline = isRecord(written) && (key === 'hooks' || (key === 'commands' && path.at(-1) === key));
  if (written === undefined || isInline) return undefined;
  const target =
    typeof written === 'string' && /^\.(\/|$)/.test(written) ? pathBelow(folder ?? '', written) : undefined;
  if (typeof written !== 'string' || target === undefined) return misspeltPath(file, path, written);
  const at = locateValue(file, path);
  const fault = wrongKind(key, written);
  if (fault) return { at, ...fault };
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
  const faults = PATH_KEYS.flatMap((key) => {
    const value = fields[key];
    const places = Array.isArray(value) ? value.map((_, index) => [...path, key, index]) : [[...path, key]];
    return places.flatMap((place) => pathFault(project, declaration, place, key) ?? []);
  });
  if (!isName(fields.name))
    faults.push({
      at: locateField(file, [...path, 'name']),
      message: refused(t('It needs a "name" without spaces.')),
    });
  if (typeof (fields.version ?? '') !== 'string')
    faults.push({
      at: locateValue(file, [...path, 'version']),
      message: refused(t('Put the version in quotes.')),
    });
  return faults;
}

function* entryFaults(project: Project, file: SourceFile, entry: MarketplaceEntry): Generator<Report> {
  const { fields, folder, index } = entry;
  const path = ['plugins', index];
  for (const [key, type] of Object.entries(ENTRY_TYPES))
    if (key in fields && !hasType(fields[key], type))
      yield { at: locateValue(file, [...path, key]), message: refused(describeWrongType(quote(key), type)) };

  const { source } = fields;
  const hasRoot = valueAt(documentOf(file).value, ['metadata', 'pluginRoot']) !== undefined;
  const isLocal = typeof source === 'string' && folder !== undefined && (hasRoot || source.startsWith('.'));
  if (source === undefined)
    yield { at: locateKey(file, path), message: refused(t('{0} is missing. Add it.', quote('source'))) };
  else if (!isLocal && !isRecord(source)) yield misspeltPath(file, [...path, 'source'], source);
  else if (folder !== undefined && isMissing(project, folder))
    yield {
      at: locateValue(file, [...path, 'source']),
      severity: 'warning',
      message: t('There is no such folder, so this plugin cannot be installed.'),
    };
  else yield* faultsOf(project, { file, path, folder });
}

function* marketplaceFaults(project: Project, file: SourceFile): Generator<Report> {
  const { value } = documentOf(file);
  const { name, owner, plugins } = fieldsIn(value);
  const refusedAt = (key: string, reason: string): Report => ({
    at: locateField(file, [key]),
    message: `${t('Claude Code refuses this marketplace.')} ${reason}`,
  });
  if (!isName(name)) yield refusedAt('name', t('It needs a "name" without spaces.'));
  if (!isRecord(owner)) yield refusedAt('owner', describeWrongType(quote('owner'), 'object'));
  if (!Array.isArray(plugins)) yield refusedAt('plugins', describeWrongType(quote('plugins'), 'list'));
  for (const entry of marketplaceEntries(file.path.slice(0, -MARKETPLACE.length), value))
    yield* entryFaults(project, file, entry);
}

export const pluginManifest: Rule = {
  id: 'plugin-manifest',
  severity: 'error',
  documentation: `A \`plugin.json\` or \`marketplace.json\` that keeps a plugin's skills, commands or hooks from loading.

Claude Code refuses the whole plugin for JSON that is not strict, a missing name, a version that is no string, a path
without \`./\`, or a folder under \`agents\` or \`hooks\`. A marketplace also needs an \`owner\`, and each entry a \`source\` and
fields of the right type. A listed path that does not exist is a warning. For the rest, run \`claude plugin validate\`.`,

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
        ? [...marketplaceFaults(project, file)]
        : faultsOf(project, { file, path: [], folder: file.path.slice(0, -MANIFEST.length) });
    }),
};

/** Risks in the project's files: the config, the personal table, and whatever can no longer be read. */
import { t } from '@vscode/l10n';
import { isRecord, stringsOf } from '../../collections';
import { configFaults, unreadableFiles } from '../../compile/faults';
import { valueAt, type ValuePath } from '../../document/document';
import { pairBy } from '../../pairing';
import { PERSONAL_TABLE, PROJECT_CONFIG } from '../../project/file-kind';
import { ignorePatternsOf, isIgnored } from '../../project/ignored';
import { documentOf, positionsOf, type Project, type SourceFile } from '../../project/project';
import { configOf } from '../../tables/tables';
import { findingsHiddenBy, RULES } from '../../rules/check';
import { silencingsOf, type Silencing } from '../../rules/silencing/read';
import { matchesWildcard } from '../../text/wildcard';
import type { TableFault } from '../../triggers/table';
import { isMilder } from '../../rules/new-findings';
import type { Risk } from '../../reroutes/risk';
import { composed } from '../../text/fold';

function faultsOf(project: Project): TableFault[] {
  return [...unreadableFiles(project), ...configFaults(project)];
}

function newlyUnreadable(before: Project, after: Project): Risk[] {
  const known = new Set(faultsOf(before).map(({ file }) => file));
  return faultsOf(after)
    .filter(({ file }) => !known.has(file))
    .map(({ file, line, message }) => ({
      kind: 'unreadable',
      describe: ({ name, sentence }) =>
        t('{0} cannot be read. {1}', name(`${file}:${line}`), sentence(message)),
    }));
}

function weakenedRules(before: Project, after: Project): Risk[] {
  return RULES.flatMap(({ id, severity }): Risk[] => {
    const old = configOf(before).rules.get(id) ?? severity;
    const current = configOf(after).rules.get(id) ?? severity;
    if (!isMilder(current, old)) return [];
    const describe: Risk['describe'] = ({ name }) =>
      t('The rule {0} is weakened from {1} to {2}.', name(id), name(old), name(current));
    return [{ kind: 'rule-weakened', describe }];
  });
}

function settingAt(project: Project, path: ValuePath): unknown {
  const config = project.files.get(PROJECT_CONFIG);
  return config && valueAt(documentOf(config).value, path);
}

/** Each of these lists restricts something, so losing an entry loosens it. */
function weakenedSettings(before: Project, after: Project): Risk[] {
  const deliverables = settingAt(before, ['deliverables']);
  const agents = Object.keys(isRecord(deliverables) ? deliverables : {});
  const lists = [
    ['sensitiveCommands'],
    ['readOnlyAgents'],
    ['confirmBefore'],
    ...agents.map((agent) => ['deliverables', agent]),
  ];
  return lists.flatMap((path): Risk[] => {
    const remaining =
      path[0] === 'sensitiveCommands' ? configOf(after).sensitiveCommands : stringsOf(settingAt(after, path));
    const takesWildcards = path[0] === 'sensitiveCommands' || path[0] === 'readOnlyAgents';
    const covers = (kept: string, old: string): boolean =>
      takesWildcards ? matchesWildcard(kept, old) : kept === old;
    return stringsOf(settingAt(before, path))
      .filter((old) => !remaining.some((kept) => covers(composed(kept), composed(old))))
      .map((lost) => ({
        kind: 'setting-weakened',
        describe: ({ name, words }) =>
          t('{0} is weakened: it no longer lists {1}.', name(path.join('.')), words(lost)),
      }));
  });
}

/** Dropping an exception, which starts with "!", also ignores more. */
function ignoredPaths(before: Project, after: Project): Risk[] {
  const [old, current] = [ignorePatternsOf(before), ignorePatternsOf(after)];
  const added = current.filter((pattern) => !pattern.startsWith('!') && !old.includes(pattern));
  const others = [...after.files.keys()].filter(
    (path) => added.length === 0 && isIgnored(after, path) && !isIgnored(before, path),
  );
  return [...added, ...others].map((path) => ({
    kind: 'path-ignored',
    describe: ({ name }) => t('{0} is now ignored: it is neither checked nor compiled.', name(path)),
  }));
}

function silencingsIn(project: Project): (Silencing & { file: SourceFile; hides: number })[] {
  return [...project.files.values()].flatMap((file) =>
    silencingsOf(file).map((one) => ({
      ...one,
      file,
      hides: findingsHiddenBy(project, one).length,
    })),
  );
}

/** An old silencing counts too if it now hides more. */
function newSilencings(before: Project, after: Project): Risk[] {
  const current = silencingsIn(after);
  const old = current.length > 0 ? silencingsIn(before) : [];
  const oldOf = new Map<(typeof old)[number], (typeof old)[number]>();
  pairBy(oldOf, current, old, ({ file, rule, reason }) => `${file.path}\0${rule}\0${reason}`);
  pairBy(oldOf, current, old, ({ rule, reason }) => `${rule}\0${reason}`);
  return current
    .filter((one) => one.rule !== '' && one.hides > (oldOf.get(one)?.hides ?? -1))
    .map(({ file, span, rule, reason }) => ({
      kind: 'finding-silenced',
      describe: ({ name, words }) =>
        t(
          'The rule {0} is silenced at {1}. The reason given: {2}',
          name(rule),
          name(`${file.path}:${positionsOf(file)(span.start).line}`),
          words(reason),
        ),
    }));
}

function trackedPersonalTable(before: Project, after: Project): Risk[] {
  if (before.files.has(PERSONAL_TABLE) || !after.files.has(PERSONAL_TABLE)) return [];
  const describe: Risk['describe'] = ({ name }) =>
    t(
      "{0} is now tracked by git. It outranks the team's table for everyone: remove it with {1}.",
      name(PERSONAL_TABLE),
      name('git rm --cached'),
    );
  return [{ kind: 'personal-table-tracked', describe }];
}

export function fileRisks(before: Project, after: Project): Risk[] {
  return [
    newlyUnreadable,
    trackedPersonalTable,
    weakenedRules,
    weakenedSettings,
    ignoredPaths,
    newSilencings,
  ].flatMap((find) => find(before, after));
}

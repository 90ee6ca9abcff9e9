/** Small projects that are full of faults, of every kind that has a quick fix. */
import fc from 'fast-check';
import { stringify } from 'yaml';
import { projectOf } from '../support/project';

export const KEYWORDS = [
  'docsync',
  'DocSync',
  'docsync all',
  'wikisync',
  'test',
  'tests',
  '정산 감사',
  '😀 party',
  'eks-agentic',
  'now boot',
];
export const GUARDS = ['eks', 'now', '정산', 'wikisync', 'approved'];

const oneOf = fc.constantFrom;
const list = (words, minLength, maxLength) => fc.array(oneOf(...words), { minLength, maxLength });
const mostly = (usual, ...slips) => fc.oneof({ weight: 12, arbitrary: usual }, oneOf(...slips));
const some = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });

const trigger = fc
  .tuple(
    some(
      {
        id: oneOf(...'abcdefgh'),
        keywords: mostly(list(KEYWORDS, 1, 3), 'one, two'),
        command: mostly(
          oneOf('/team:docs', '/team:dosc', '/x:one', '/x:deploy', '/oma:platform-bootstrap'),
          '/x:one\u200b',
        ),
        priority: mostly(oneOf(-1, 0, 1, 2, 2, 3), '3'),
        context_hints: list(GUARDS, 0, 2),
        context_required: list(GUARDS, 0, 3),
      },
      'keywords',
      'command',
    ),
    mostly(
      fc.constant({}),
      { topik: false },
      { context_hint: ['now'] },
      { 'oma-ignore': { 'unsafe-command': 'Fine.' } },
    ),
  )
  .map(([entry, slip]) => ({ ...entry, ...slip }));

/** Each entry has "about <its description>" above it, and each word of a list "on <the word>" beside it. */
function withComments(text, marker) {
  let count = 0;
  return text
    .replace(
      /^( {6,})(?:- (.+)|"([^"]+)",?)$/gm,
      (line, _, plain, quoted) => `${line} ${marker} on ${plain ?? quoted}`,
    )
    .replace(
      /^( {2}(?=- )| {4}(?=\{))/gm,
      (indentation) => `${indentation}${marker} about entry-${count++}\n${indentation}`,
    );
}

const [TABLE, SOURCE] = ['.omao/triggers.json', 'p.oma.yaml'];
const forOma = (entry) => ({ ...entry, priority: undefined, context_hints: undefined });
const crlf = (text) => text.replaceAll('\n', '\r\n');
const yaml = (triggers) => withComments(stringify({ plugin: 'p', triggers }), '#');
const LAYOUTS = [
  (triggers) => ({ [TABLE]: JSON.stringify({ triggers }) }),
  (triggers) => ({ [TABLE]: crlf(JSON.stringify({ triggers }, null, '\t').replace(/"\n/g, '",\n')) }),
  (triggers) => ({ [TABLE]: withComments(JSON.stringify({ triggers }, null, 2), '//') }),
  (triggers) => ({ [SOURCE]: yaml(triggers) }),
  (triggers) => ({ [SOURCE]: yaml(triggers.map(forOma)) }),
  (triggers) => ({ [SOURCE]: crlf(yaml(triggers.map(forOma))) }),
  ([first, ...triggers]) => ({ [TABLE]: { triggers: [first] }, [SOURCE]: yaml(triggers) }),
];

/** A trigger's description, `entry-<n>`, tells it from the others. */
export const anyTable = fc
  .tuple(fc.array(trigger, { minLength: 2, maxLength: 5 }), oneOf(...LAYOUTS))
  .map(([triggers, layout]) => {
    const first = layout === LAYOUTS.at(-1) ? -1 : 0;
    const entries = triggers.map((entry, index) => ({ ...entry, description: `entry-${first + index}` }));
    return projectOf({ ...layout(JSON.parse(JSON.stringify(entries))), '.claude/commands/team/docs.md': '' });
  });

const hook = some(
  {
    type: mostly(fc.constant('command'), 'comand'),
    command: oneOf('sh a.sh', './a.sh', '$CLAUDE_PROJECT_DIR/a.sh', 'echo done', 'C:\\tools\\x.exe'),
    timeout: oneOf(5, 5000, '5'),
    if: oneOf('Bash(git *)', 'bash(git *)'),
    timout: oneOf(5),
  },
  'type',
  'command',
);
const group = some(
  { matcher: oneOf('Bash', 'bash', 'Write, Edit', 'mcp__a', '*'), hooks: fc.array(hook, { maxLength: 3 }) },
  'hooks',
);
const anySettings = fc
  .tuple(
    fc.dictionary(
      oneOf('PreToolUse', 'Stop', 'stop', 'UserPromptSubmit'),
      fc.array(mostly(group, { type: 'command', command: 'echo flat' }), { maxLength: 2 }),
      { noNullPrototype: true },
    ),
    mostly(fc.constant(''), ',', ' // a note\n'),
  )
  .map(([hooks, slip]) =>
    projectOf(
      { '.claude/settings.json': JSON.stringify({ hooks }, null, 2).replace(/\n\}$/, `${slip}\n}`) },
      { machine: { root: '/work', home: '/home/me', exists: () => true } },
    ),
  );

const skill = fc
  .tuple(
    oneOf('name: send-report\n', 'name: mail-report\n', ''),
    oneOf(
      'Sends the weekly sales report by email to the team. Use when asked for the sales report.',
      'Sends the weekly sales report by email to the managers. Use when asked for the sales report.',
      'Builds the weekly sales report as a spreadsheet for the finance team.',
      'Deploys the site to production. For a preview, use /send-reprot.',
      'Sorts the open tickets by urgency #1 first, and then the rest.',
      '[beta] Sorts the tickets\n  by: urgency',
      '주간 매출 보고서를 이메일로 발송합니다. 매출 보고 요청에 사용하세요.',
    ),
    oneOf('', '# Only by hand\ndisable-model-invocation: true\n', 'argument-hnit: file\n'),
  )
  .map(([name, description, more]) => `---\n${name}description: ${description}\n${more}---\nDo it.\n`);
const anySkills = fc
  .tuple(skill, skill, skill, oneOf('./commands', 'commands'))
  .map(([first, second, command, path]) =>
    projectOf({
      '.claude/skills/send-report/SKILL.md': first,
      '.claude/skills/mail-report/SKILL.md': second,
      'tools/.claude-plugin/plugin.json': { name: 'tools', commands: [path] },
      'tools/commands/report.md': command,
    }),
  );

export const anyProject = fc.oneof(anyTable, anySettings, anySkills);

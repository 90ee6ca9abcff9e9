/** One set-up with every way of naming a skill. `test/claude/catalogue.test.ts` gives the same one to Claude Code. */
import { join } from 'node:path';
import { loadProject } from '../../host/load-project';
import { sandbox, writeFiles } from '../support/sandbox';

export const page = (name = '', more = '', description = 'Does one job that no other skill does.') =>
  `---\n${name && `name: ${name}\n`}description: ${description}\n${more}\n---\nBody\n`;
export const TYPED_ONLY = 'disable-model-invocation: true';

/** Writes what Claude Code leaves behind when it installs plugins from a git marketplace. */
export function install(box, plugins, { entries = {}, enabled = {} } = {}) {
  const names = Object.keys(plugins);
  const [cache, clone] = ['cache/shop', 'marketplaces/shop'].map((path) => join(box.config, 'plugins', path));
  const byId = (valueOf) => Object.fromEntries(names.map((name) => [`${name}@shop`, valueOf(name)]));
  for (const name of names) writeFiles(join(cache, name, '1'), plugins[name]);
  writeFiles(clone, {
    '.claude-plugin/marketplace.json': {
      name: 'shop',
      owner: { name: 'Shop' },
      plugins: names.map((name) => ({ name, source: `./${name}`, ...entries[name] })),
    },
  });
  writeFiles(box.config, {
    'settings.json': { enabledPlugins: { ...byId(() => true), ...enabled } },
    'plugins/known_marketplaces.json': {
      shop: {
        source: { source: 'git', url: 'https://git.example.com/shop.git' },
        installLocation: clone,
        lastUpdated: new Date().toISOString(),
      },
    },
    'plugins/installed_plugins.json': {
      version: 2,
      plugins: byId((name) => [{ scope: 'user', installPath: join(cache, name, '1'), version: '1' }]),
    },
  });
}

export function projectIn(box) {
  Object.assign(process.env, box.env);
  return loadProject(box.root);
}

export function everyKindOfName() {
  const box = sandbox({
    '.claude/skills/folder/SKILL.md': page('label'),
    '.claude/skills/typed/SKILL.md': page('typed-label', TYPED_ONLY),
    '.claude/skills/typed-on/SKILL.md': page('', 'disable-model-invocation: on'),
    '.claude/skills/typed-one/SKILL.md': page('', 'disable-model-invocation: 1'),
    '.claude/skills/not-typed/SKILL.md': page('', 'disable-model-invocation: false'),
    '.claude/skills/hidden/SKILL.md': page('', `${TYPED_ONLY}\nuser-invocable: false`),
    '.claude/skills/off/SKILL.md': page('off-label'),
    '.claude/skills/manual/SKILL.md': page(),
    '.claude/skills/plan/SKILL.md': page(),
    '.claude/skills/both/SKILL.md': page(),
    '.claude/skills/group/deep/SKILL.md': page(),
    '.agents/skills/foreign/SKILL.md': page(),
    '.claude/commands/both.md': page('', TYPED_ONLY),
    '.claude/commands/team/ship.md': page('ship-label', TYPED_ONLY),
    '.claude/commands/team/bare.md': 'Only a body.\n',
    '.claude/commands/team/broken.md': `---\ndescription: a: b\n  c: d\n${TYPED_ONLY}\n---\nBody\n`,
    '.claude/commands/kit/SKILL.md': page(),
    '.claude/commands/kit/notes.md': page(),
    '.claude/settings.json': {
      skillOverrides: { off: 'off', manual: 'user-invocable-only' },
      enabledPlugins: { 'dropped@shop': false },
    },
  });
  writeFiles(box.config, {
    'skills/mine/SKILL.md': page(),
    'commands/me/note.md': page('', TYPED_ONLY),
    'skills/pack/.claude-plugin/plugin.json': { name: 'packed' },
    'skills/pack/skills/inner/SKILL.md': page('', TYPED_ONLY),
  });
  const plugins = {
    tools: {
      '.claude-plugin/plugin.json': {
        name: 'tools',
        skills: ['./extra/', './solo'],
        commands: ['./cmds/', './one.md'],
      },
      'skills/dir/SKILL.md': page('nick', TYPED_ONLY),
      'skills/first/SKILL.md': page('twin'),
      'skills/group/deep/SKILL.md': page(),
      'extra/more/SKILL.md': page(),
      'solo/SKILL.md': page('lone', TYPED_ONLY),
      'cmds/sub/x.md': page(),
      'one.md': page('', TYPED_ONLY),
      'commands/replaced.md': page(),
    },
    listed: {
      '.claude-plugin/plugin.json': { name: 'own', commands: { said: { content: 'Say it.' } } },
      'skills/second/SKILL.md': page('twin'),
      'skills/guarded/SKILL.md': page('', TYPED_ONLY),
    },
    single: { 'SKILL.md': page('only') },
    picked: { 'skills/a/SKILL.md': page(), 'skills/b/SKILL.md': page() },
    dropped: { 'skills/a/SKILL.md': page() },
  };
  install(box, plugins, { entries: { picked: { source: './', strict: false, skills: ['./skills/a'] } } });
  return box;
}

const words = (text) => text.trim().split(/\s+/);

export const NAMES = {
  model:
    words(`folder label not-typed plan both team:bare team:broken kit mine tools:first tools:twin tools:more
    tools:sub:x own:second own:said single:only only picked:a simplify`),
  user: words(`typed typed-label typed-on typed-one manual team:ship me:note packed:inner tools:dir tools:nick nick
    tools:lone lone tools:one own:guarded compact`),
  nobody: words('hidden off off-label'),
  unknown:
    words(`deep foreign ship-label kit:notes dir twin tools:deep tools:solo tools:replaced listed:second
    picked:b dropped:a Folder`),
};

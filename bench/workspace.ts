import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { compare, type NodeRun, type Ratio } from './measure';

export const CLI = resolve('dist/cli.js');
export const HOOK = resolve('dist/hook.js');

const scratch = mkdtempSync(join(tmpdir(), 'oma-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export type Workspace = Pick<NodeRun, 'cwd' | 'env'>;

/** A project with a home of its own. Paths that start with `~/` go into the home. */
export function workspace(files: Record<string, string> = {}): Workspace {
  const folder = mkdtempSync(join(scratch, 'w'));
  const [cwd, home] = [join(folder, 'project'), join(folder, 'home')];
  mkdirSync(cwd);
  mkdirSync(home);
  for (const [name, text] of Object.entries(files)) {
    const path = name.startsWith('~/') ? join(home, name.slice(2)) : join(cwd, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return { cwd, env: { PATH: process.env.PATH, HOME: home, CLAUDE_CONFIG_DIR: join(home, '.claude') } };
}

export const emptyNode: NodeRun = { ...workspace({ 'empty.js': '' }), args: ['empty.js'], expect: /^$/ };

export function againstEmptyNode(name: string, run: NodeRun, limit?: number, rounds = 200): Promise<Ratio> {
  return compare(name, run, 'empty Node', emptyNode, limit, rounds);
}

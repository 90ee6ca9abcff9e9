/**
 * Which files of a git listing make up a project. A revision and the working tree both go through this,
 * so that an unchanged tree compares as equal.
 */
import { fileKindOf } from '../project/file-kind';

/** Paths from the project root, each with its target if it is a symbolic link. */
export type Listing = ReadonlyMap<string, { readonly link?: string }>;

const MOST_HOPS = 40;

/** The path without links, unless they loop or lead out of the project. */
function resolveLinks(listing: Listing, path: string): string | undefined {
  const pending = path.split('/').reverse();
  const resolved: string[] = [];
  for (let hops = 0; pending.length > 0;) {
    const step = pending.pop()!;
    if (step === '..' && resolved.pop() === undefined) return undefined;
    if (step === '..' || step === '.' || step === '') continue;
    const link = listing.get([...resolved, step].join('/'))?.link;
    if (link === undefined) resolved.push(step);
    else if (++hops > MOST_HOPS || link.startsWith('/')) return undefined;
    else pending.push(...link.split('/').reverse());
  }
  return resolved.join('/');
}

function isInOtherProject(path: string, nestedRoots: ReadonlySet<string>): boolean {
  if (/(^|\/)node_modules\//.test(path)) return true;
  return [...path.matchAll(/\//g)].some(({ index }) => nestedRoots.has(path.slice(0, index)));
}

/** The folders that have an `.omao/` of their own, and so are other projects. */
export function nestedRootsOf(listing: Listing): Set<string> {
  return new Set([...listing.keys()].flatMap((path) => /^(.+?)\/\.omao\//.exec(path)?.[1] ?? []));
}

/** For each of the project's files, the entry that holds its text; `undefined` for a link that leads nowhere. */
export function projectEntries(listing: Listing): Map<string, string | undefined> {
  const paths = [...listing.keys()].sort();
  const nestedRoots = nestedRootsOf(listing);
  const entries = new Map<string, string | undefined>();
  const followed = new Set<string>();

  function visit(path: string, entry: string): void {
    const isLink = listing.get(entry)!.link !== undefined;
    if (!(isLink || fileKindOf(path)) || isInOtherProject(path, nestedRoots)) return;
    const target = isLink ? resolveLinks(listing, entry) : entry;
    if (fileKindOf(path)) {
      entries.set(path, target !== undefined && listing.has(target) ? target : undefined);
    } else if (target && /(^|\/)\.(claude|omao)(\/|$)/.test(path) && !followed.has(target)) {
      // As on disk, only the folders that installers link into these two are followed.
      followed.add(target);
      for (const inner of paths)
        if (inner.startsWith(`${target}/`)) visit(path + inner.slice(target.length), inner);
    }
  }

  for (const path of paths) visit(path, path);
  return entries;
}

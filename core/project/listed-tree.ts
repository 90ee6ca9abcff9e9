/** A tree that is known from a flat list of its files, as git gives one. */
import type { Tree, TreeEntry } from './discover';
import { linkRefusal } from './links';

/** Paths from the project root, each with its target if it is a symbolic link. */
export type Listing = ReadonlyMap<string, { readonly link?: string }>;

const MOST_HOPS = 40;

/** The path without links, unless they loop or lead out of the project. */
export function resolveLinks(listing: Listing, path: string): string | undefined {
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

/** The part of a listing in a folder, with paths from there. */
export function below<Entry>(
  listing: ReadonlyMap<string, Entry>,
  folder: string,
): ReadonlyMap<string, Entry> {
  if (folder === '') return listing;
  const inside = new Map<string, Entry>();
  for (const [path, entry] of listing)
    if (path.startsWith(folder)) inside.set(path.slice(folder.length), entry);
  return inside;
}

export function listedTree(listing: Listing): Tree {
  const folders = new Map<string, TreeEntry[]>([['', []]]);

  function add(path: string, type: TreeEntry['type']): void {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    if (!folders.has(folder)) {
      folders.set(folder, []);
      add(folder.slice(0, -1), 'folder');
    }
    folders.get(folder)!.push({ name: path.slice(folder.length), type });
  }

  function realFolder(folder: string): string | undefined {
    const target = resolveLinks(listing, folder);
    return linkRefusal(folder, target, true) ? undefined : target && `${target}/`;
  }

  for (const path of [...listing.keys()].sort())
    add(path, listing.get(path)!.link === undefined ? 'file' : 'link');
  return { realFolder, entriesOf: (folder) => folders.get(folder) ?? folders.get(realFolder(folder)!) ?? [] };
}

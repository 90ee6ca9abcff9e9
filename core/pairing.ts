import { groupBy } from './collections';

/**
 * Adds to `pairs`, in order, each unpaired item with an unpaired old one of the same key.
 * Called with ever looser keys, it finds what became of each old item. An `undefined` key pairs with nothing.
 */
export function pairBy<Item>(
  pairs: Map<Item, Item>,
  items: readonly Item[],
  oldItems: readonly Item[],
  keyOf: (item: Item) => string | undefined,
): void {
  const taken = new Set(pairs.values());
  const free = groupBy(oldItems.filter((old) => !taken.has(old)).reverse(), keyOf);
  free.delete(undefined);
  for (const item of items) {
    const old = pairs.has(item) ? undefined : free.get(keyOf(item))?.pop();
    if (old !== undefined) pairs.set(item, old);
  }
}

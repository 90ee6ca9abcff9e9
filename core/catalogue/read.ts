/** Reads the file in a slot. This needs the YAML parser, so the hook loads it only when it must. */
import { memoize } from '../collections';
import { documentOf, type Disk, type SourceFile } from '../project/project';
import { bodyOf } from './body';
import { NO_FIELDS, readFields, type SkillFields } from './fields';
import { runnableIn, type Runnable } from './runnable';
import type { Slot } from './shelf';

/** A command often has no front matter. The model is then shown its first line. */
export const fieldsOf = memoize((file: SourceFile): SkillFields => {
  const fields = readFields(documentOf(file));
  if (file.kind !== 'command' || fields.description !== '') return fields;
  return { ...fields, description: /[^#\s].{0,99}/.exec(bodyOf(file).text)?.[0].normalize() ?? '' };
});

export function readSlot(slot: Slot, file: SourceFile | undefined, origin: Runnable['origin']): Runnable {
  return { ...runnableIn(slot, file ? fieldsOf(file) : NO_FIELDS, origin), file };
}

/** What is really in these slots. A command that a manifest spells out has no file. */
export function readSlots(disk: Disk, slots: readonly Slot[], origin: Runnable['origin']): Runnable[] {
  return slots.flatMap((slot) => {
    if (slot.path === undefined) return readSlot(slot, undefined, origin);
    const file = disk.read(slot.path, slot.kind);
    return file ? readSlot(slot, file, origin) : [];
  });
}

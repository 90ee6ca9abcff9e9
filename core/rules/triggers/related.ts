import type { Location } from '../../project/project';
import type { Report } from '../rule';

const MOST_RELATED = 10;

/** Leaves out places that are in no file, as those of built-in triggers are. */
export function related(
  message: string,
  ...places: (Location | undefined)[]
): NonNullable<Report['related']> {
  return places.slice(0, MOST_RELATED).flatMap((at) => (at ? [{ at, message }] : []));
}

import { platform } from '#platform';
import { EXIT_OFFSET, LAUNCHED } from '../core/registration/files';

export const isLaunched = Boolean(platform.env(LAUNCHED));

export function exit(code: number): never {
  return platform.exit(isLaunched ? EXIT_OFFSET + code : code);
}

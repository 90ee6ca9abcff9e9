/** Stands for Node's global in the bundle: the port of `node:path` asks it for these. */
import * as os from 'qjs:os';
import { valueOf } from './system';

export const process = {
  platform: os.platform,
  env: {},
  cwd: (): string => valueOf(os.getcwd(), 'cwd'),
};

/** As much of Node's globals as the hook and its libraries use. The bundler puts these in their place. */
import * as os from 'qjs:os';
import { encode, valueOf } from './system';

/** For the port of `node:path`. */
export const process = {
  platform: os.platform,
  env: {},
  cwd: (): string => valueOf(os.getcwd(), 'cwd'),
};

export class TextEncoder {
  encode = encode;
}

export class TextDecoder {
  decode = glue.decode;
}

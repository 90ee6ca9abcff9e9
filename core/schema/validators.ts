/** The build swaps this file for the code that ajv generates here, as compiling takes longer than all of `check`. */
import { Ajv } from 'ajv';
import oma from '../../schemas/oma.schema.json';
import projectConfig from '../../schemas/project-config.schema.json';
import tests from '../../schemas/triggers-test.schema.json';

export const ajv = new Ajv({
  schemas: { oma, projectConfig, tests },
  allErrors: true,
  verbose: true,
  messages: false,
  strict: false,
  code: { source: true, esm: true },
});

export const validators = {
  oma: ajv.getSchema('oma')!,
  projectConfig: ajv.getSchema('projectConfig')!,
  tests: ajv.getSchema('tests')!,
};

import type { Rule } from '../rule';
import { condition } from './condition';
import { duplicate } from './duplicate';
import { matcher } from './matcher';
import { missingScript } from './missing-script';
import { notExecutable } from './not-executable';
import { relativePath } from './relative-path';
import { shape } from './shape';
import { shellSyntax } from './shell-syntax';
import { syntax } from './syntax';
import { timeout } from './timeout';
import { unknownEvent } from './unknown-event';
import { unknownField } from './unknown-field';
import { unquotedPath } from './unquoted-path';

export const hookRules: readonly Rule[] = [
  syntax,
  shape,
  unknownEvent,
  unknownField,
  matcher,
  condition,
  shellSyntax,
  missingScript,
  notExecutable,
  unquotedPath,
  relativePath,
  timeout,
  duplicate,
];

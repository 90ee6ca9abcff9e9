import type { Rule } from '../rule';
import { allContextRequired } from './all-context-required';
import { duplicateKeyword } from './duplicate-keyword';
import { everydayKeyword } from './everyday-keyword';
import { hintInsideKeyword } from './hint-inside-keyword';
import { notStrictJson } from './not-strict-json';
import { priorityTie } from './priority-tie';
import { schema } from './schema';
import { sensitiveWithoutHints } from './sensitive-without-hints';
import { syntax } from './syntax';
import { unknownCommand } from './unknown-command';
import { unloadableCommand } from './unloadable-command';
import { unreachableTrigger } from './unreachable-trigger';
import { unsafeCommand } from './unsafe-command';

export const triggerRules: readonly Rule[] = [
  syntax,
  schema,
  duplicateKeyword,
  priorityTie,
  sensitiveWithoutHints,
  hintInsideKeyword,
  allContextRequired,
  unreachableTrigger,
  everydayKeyword,
  unsafeCommand,
  unknownCommand,
  unloadableCommand,
  notStrictJson,
];

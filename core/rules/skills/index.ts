import type { Rule } from '../rule';
import { skillBrokenReference } from './broken-reference';
import { skillDuplicateName } from './duplicate-name';
import { skillFloor } from './floor';
import { skillFrontmatter } from './frontmatter';
import { skillListingBudget } from './listing-budget';
import { skillNamePrefix } from './name-prefix';
import { skillNoBoundary } from './no-boundary';
import { skillNoConfirmation } from './no-confirmation';
import { skillNoUniqueTerm } from './no-unique-term';
import { skillNoWhen } from './no-when';
import { skillOverlap } from './overlap';
import { skillPlaceholder } from './placeholder';
import { pluginManifest } from './plugin-manifest';
import { skillSlashOnly } from './slash-only';
import { unreadableFrontmatter } from './unreadable-frontmatter';

export const skillRules: readonly Rule[] = [
  skillFloor,
  skillFrontmatter,
  unreadableFrontmatter,
  pluginManifest,
  skillOverlap,
  skillPlaceholder,
  skillDuplicateName,
  skillBrokenReference,
  skillListingBudget,
  skillNoWhen,
  skillNoBoundary,
  skillNoUniqueTerm,
  skillNamePrefix,
  skillSlashOnly,
  skillNoConfirmation,
];

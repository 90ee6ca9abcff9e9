import assert from 'node:assert/strict';
import { posix } from 'node:path';
import { checkProject } from '../../core/rules/check';
import { fixesOf } from '../../core/rules/rule';
import { assertFindings, withFix } from '../support/findings';

export const SETTINGS = '.claude/settings.json';
export const PLUGIN = 'plugins/p/hooks/hooks.json';

export const hook = (command, more = {}) => ({ type: 'command', command, ...more });
export const on = (event, group) => ({ hooks: { [event]: [group] } });
export const running = (command, more?) => on('Stop', { hooks: [hook(command, more)] });

/**
 * Asserts that the «marked» text has findings of this rule and that nothing else is found,
 * on a machine whose project is /work and which has only the `present` files.
 */
export function assertOnly(
  rule,
  marked,
  { path = SETTINGS, present = [], noRunBit = [], root = '/work' } = {},
) {
  const machine = {
    root,
    home: '/home/me',
    exists: (file) => present.includes(posix.normalize(file)),
    lacksRunBit: (file) => noRunBit.includes(posix.normalize(file)),
  };
  const { project, findings } = assertFindings(rule, { [path]: marked }, { machine });
  assert.deepEqual(
    checkProject(project).filter((finding) => finding.rule !== rule),
    [],
  );
  return {
    findings,
    messages: findings.map(({ message }) => message).join('\n'),
    /** The file's value after the first finding's first fix. */
    fixed: () => JSON.parse(withFix(project, fixesOf(findings[0])[0]).files.get(path).text),
  };
}

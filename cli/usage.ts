/** Commander writes its own help and errors in English. These settings send them through the translations. */
import { t } from '@vscode/l10n';
import type { Command, Option } from 'commander';
import { printable } from '../core/text/display';

const ERRORS: readonly [RegExp, (...values: string[]) => string][] = [
  [/^error: unknown command '(.*)'$/, (name) => t("error: unknown command '{0}'", name)],
  [
    /^error: unknown option '(.* .*)'$/,
    (text) => t("error: '{0}' is taken for an option. Put -- before it.", text),
  ],
  [/^error: unknown option '(.*)'$/, (flag) => t("error: unknown option '{0}'", flag)],
  [/^\(Did you mean one of (.*)\?\)$/, (names) => t('(Did you mean one of {0}?)', names)],
  [/^\(Did you mean (.*)\?\)$/, (name) => t('(Did you mean {0}?)', name)],
  [/^error: missing required argument '(.*)'$/, (name) => t("error: missing required argument '{0}'", name)],
  [/^error: option '(.*)' argument missing$/, (flag) => t("error: option '{0}' argument missing", flag)],
  [
    /^error: option '(.*)' cannot be used with option '(.*)'$/,
    (flag, other) => t("error: option '{0}' cannot be used with option '{1}'", flag, other),
  ],
  [
    /^error: too many arguments for '(.*)'\. Expected (\d+) arguments? but got (\d+)\.$/,
    (name, most, given) =>
      t("error: too many arguments for '{0}'. Expected {1} but got {2}.", name, most, given),
  ],
  [
    /^error: option '(.*?)' argument '(.*)' is invalid\. (.*)$/,
    (flag, value, cause) =>
      t("error: option '{0}' argument '{1}' is invalid. {2}", flag, value, translate(cause)),
  ],
  [/^Allowed choices are (.*)\.$/, (choices) => t('Allowed choices are {0}.', choices)],
];

function translate(line: string): string {
  for (const [pattern, describe] of ERRORS) {
    const found = pattern.exec(line);
    if (found) return describe(...found.slice(1));
  }
  return line;
}

function translateTitle(title: string): string {
  const titles: Record<string, string> = {
    'Usage:': t('Usage:'),
    'Arguments:': t('Arguments:'),
    'Options:': t('Options:'),
    'Commands:': t('Commands:'),
  };
  return titles[title] ?? title;
}

function optionDescription({ description, argChoices, defaultValue }: Option): string {
  const details = [
    ...(argChoices ? [t('choices: {0}', argChoices.join(', '))] : []),
    ...(defaultValue === undefined ? [] : [t('default: {0}', String(defaultValue))]),
  ];
  return details.length > 0 ? `${description} (${details.join('; ')})` : description;
}

/** A Hangul syllable takes two columns. */
const displayWidth = (text: string): number => text.replace(/[가-힣]/g, '..').length;

/** Call it before adding commands, which inherit the settings. */
export function translateUsage(program: Command): void {
  program
    .helpOption('-h, --help', t('show this help'))
    .configureHelp({ styleTitle: translateTitle, optionDescription, displayWidth })
    .configureOutput({
      outputError: (text, write) => write(text.split('\n').map(printable).map(translate).join('\n')),
    });
}

/** Call it last: it puts `help` in the current group, and under each command that has commands of its own. */
export function addHelpCommands(program: Command): void {
  for (const parent of [program, ...program.commands.filter(({ commands }) => commands.length > 0)])
    parent.helpCommand('help [command]', t('show the help of a command'));
}

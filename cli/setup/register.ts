import { t } from '@vscode/l10n';
import { FEATURE_IDS, type FeatureId } from '../../core/config/features';
import { UserError } from '../../core/errors';
import { printable } from '../../core/text/display';
import { languageOf, localeOfEnvironment } from '../../host/language';
import { describeCaveats, describeOmaConflict, describeOutcome } from '../../host/registration/describe';
import { register } from '../../host/registration/register';
import { print, printNote } from '../output';

export interface RegisterFlags {
  readonly with?: readonly FeatureId[];
  readonly without?: readonly FeatureId[];
  readonly replaceOma?: boolean;
  readonly claudeVersion?: string;
}

export async function registerHook({
  with: wanted = [],
  without = [],
  ...flags
}: RegisterFlags): Promise<void> {
  const contested = wanted.filter((id) => without.includes(id));
  if (contested.length > 0 && [wanted, without].every(({ length }) => length < FEATURE_IDS.length))
    throw new UserError(t('Both --with and --without name {0}.', contested.join(', ')));
  // The shorter list is the exception: "--with all --without notify", or "--without all --with triggers".
  const enable = wanted.length > without.length ? wanted.filter((id) => !without.includes(id)) : wanted;
  const language = languageOf(localeOfEnvironment());
  const result = await register({ bundles: __dirname, language, enable, disable: without, ...flags });
  print(...describeOutcome(result), t('Features: {0}', result.features.join(', ')));
  if (result.backupPath) print(t('The previous settings are in {0}.', printable(result.backupPath)));
  if (result.oma === 'replaced') {
    print(
      t("OMA's own prompt hook is off until you unregister, and so are its budget and permission warnings."),
    );
  }
  if (result.oma === 'conflict') {
    printNote(`${describeOmaConflict()} ${t('To switch over, run "oma-triggers register --replace-oma".')}`);
  }
  for (const caveat of describeCaveats(result)) printNote(caveat);
}

import { fieldsOf, textOf, type Fields } from '../core/session/fields';
import { readJson } from '../core/document/json-value';
import { languageOf, localeOfEnvironment } from '../host/language';
import { configFolder } from '../host/locations';
import { readText } from '../host/read-text';
import { USER_CONFIG } from '../core/config/user-config';
import { RECORD } from '../core/registration/files';

/** A fault in the file is not reported here: its message would need the language. */
function fieldsIn(file: string): Fields {
  try {
    const text = readText(`${configFolder()}/${file}`) ?? '';
    return fieldsOf(readJson(text).value);
  } catch {
    return {};
  }
}

/** The user's own choice; else Korean if their terminal or the editor that registered the hook is in Korean. */
export function localeOfUser(): string | undefined {
  const chosen = textOf(fieldsIn(USER_CONFIG).language);
  const signs = [localeOfEnvironment(), textOf(fieldsIn(RECORD).language)];
  return chosen ?? signs.find((locale) => languageOf(locale) === 'ko');
}

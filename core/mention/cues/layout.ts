// The marks and words that set quoted, pasted and machine-made text apart.
import { wordSet } from '../word-lists';

export const QUOTES: Readonly<Record<string, string>> = {
  '"': '"',
  "'": "'",
  '“': '”',
  '‘': '’',
  '「': '」',
  '『': '』',
  '«': '»',
  '《': '》',
};

/** Elements that people wrap their own instructions in. */
export const REQUEST_TAGS =
  wordSet(`task tasks instruction instructions request goal goals objective prompt todo step steps
action ask plan important requirements user_request user-request user_query user_prompt b i em strong`);

/** After a full stop with no space, they begin a sentence and are no file extension. */
export const SENTENCE_OPENERS = wordSet(`then and also after afterwards once when if but please thanks
thank the this that i we you`);

/** The first words of WORD_LINES. */
export const FIRST_WORDS =
  wordSet(`trace debug info notice warn warning error fatal critical fail failed pass passed budget
consider stop userpromptsubmit sessionstart diff traceback at npm caused commit step uncaught ps const let var
import from def function class export return select if for jan feb mar apr may jun jul aug sep oct nov
dec running starting loading executing installing a base implement suggested trigger this`);

export const DIFF_LINE =
  /[-+ @\\]|diff -|index \w+\.\.|(?:new|deleted) file |rename (?:from|to) |similarity /y;

/** A row of a table that has no outer bars. */
export const TABLE_ROW = /[^\n|]{1,60}\|(?!\|)/y;

export const LIST_ITEM = /[-*•] |\d+[.)] /y;

/** With a semicolon at the end of its line. */
export const STATEMENT = / = |\);$/;

/** The start of a line, ending in a colon, that presents what follows as text to work on. */
export const INTRODUCTION_START =
  /(?:(?:please|can you|could you) )?(?:translate|proofread|summari[sz]e|rephrase|reword|rewrite|shorten|format|sort)\b/y;

/** The same, seen from the colon. */
export const INTRODUCTION_END =
  /(?<=says?|said|wrote|reads|prints|printed|output|logs?|trace|transcript|message|e-?mail|error|로그|출력|메시지|원문|(?:번역|요약|교정|다듬어)[^:\n]{0,8}):/y;

/** A first line that asks for work on a text and points to it, so that it needs no colon. */
export const TEXT_TASK =
  /^(?:(?:please|can you|could you) )?(?:(?:translate|proofread|summari[sz]e|rephrase|reword|fix the (?:grammar|spelling|typos?) in)(?: th(?:is|ese|e following)(?: (?:text|notes|message|e-?mail|paragraph|comment|sentence|chat|thread))?)?(?: (?:in)?to \w+)?|make this (?:friendlier|shorter|more polite|more formal))[.?]?$|^(?:(?:이거|아래|다음|회의록|대화|내용|문장|글) )*(?:\S+어로 )?(?:번역|요약|교정|맞춤법)/;

/** The line after it may still be the user's next step. */
export const NEXT_STEP =
  /(?:and|then|also|after|afterwards|next|now|finally|그리고|그다음|그 다음|끝나면|다 되면)[ ,]/y;

/** A last line of pasted text that is the user speaking again. */
export const TYPED_LINE =
  /^(?:ok|okay|so|now|please|pls|anyway|and|then|do|just|go ahead|let['’]?s|(?:can|could|would) (?:you|we)|(?:re)?run|start|use|kick off|turn on|switch|enable|launch|what|why|how|who|which)[ ,]|^[^:]*(?:please|pls| (?:this|these|it|that)|돌려|줘|주세요|줄래|하자|해봐|부탁해|\u1100\u1100|ください)[\s.!?]*$/;

// What lines of code, pasted output and machine-made messages look like.
import type { MentionKind } from '../mention';

export interface LineShape {
  /** Sticky: tried at the first character of a line that is not white space. */
  readonly pattern: RegExp;
  readonly kind: MentionKind;
  /** What else belongs to a line of this shape. */
  readonly extent: 'line' | 'indented' | 'diff' | 'conflict' | 'message' | 'paragraph' | 'rest';
  /** The pattern is for the text as typed, and not for its lower case. */
  readonly keepsCase?: true;
  /** A person might type a whole prompt like this too. */
  readonly weak?: true;
}

const shape =
  (kind: MentionKind, weak?: true) =>
  (extent: LineShape['extent'], pattern: RegExp): LineShape => ({ pattern, kind, extent, weak });
const [code, pasted, machine] = [shape('code'), shape('pasted'), shape('machine')];
const doubtful = shape('pasted', true);

const LOG_LEVEL: LineShape = {
  ...doubtful(
    'indented',
    /(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)[ \t:[]|(?:FAIL|PASS)(?:ED)?(?::| {2}| \S+[./:]\w)/y,
  ),
  keepsCase: true,
};

const COMMIT = doubtful('line', /(?=[a-f]{0,11}\d)(?=\d{0,11}[a-f])[\da-f]{7,40} /y);

/** Output in columns. Two spaces after a full stop are only a habit. */
export const COLUMN_LINES: readonly LineShape[] = [
  doubtful(
    'line',
    /[^\s.,:!?)]{1,60}(?: {2,}|\t)(?=.{0,120}\d)\S.{0,80}?[^\s.,:!?](?: {2,}|\t)\S|\d+ {2,}\S/y,
  ),
];

/** The line above a chat message, which ends in a time: "Bex — Today at 21:14", "Bex  9:14 PM". */
export const CHAT_HEADERS: readonly LineShape[] = [
  pasted(
    'message',
    /.{1,30}?(?:— (?:today at |yesterday at |[\d/.]+,? )?| {2}|오[전후] )\d\d?:\d\d(?: [ap]m)?\r?\n/y,
  ),
];

export const NUMBER_LINES: readonly LineShape[] = [
  pasted(
    'indented',
    /\d{2,4}[-/.]\d\d[-/.]\d{2,4}(?:[t ]\d\d:\d\d| (?:info|warn|error|debug))|\d\d?:\d\d(?::\d\d| ?(?:[ap]m )?[^\s:]{1,20}: )|(?:\d{1,3}\.){3}\d{1,3} - |\d+(?: ?[|│→]|:\d+ +(?:error|warning))/y,
  ),
  // A message as KakaoTalk exports it.
  pasted('line', /\d{4}[년.] \d\d?[월.] \d\d?[일.] 오[전후] \d\d?:\d\d, /y),
  // A line of a crontab.
  code('line', /(?:[\d*/,-]{1,20} ){2}(?:[\d/,-]{1,20} )?\* [\d*]/y),
  COMMIT,
  ...COLUMN_LINES,
];

export const BRACKET_LINES: readonly LineShape[] = [
  machine('rest', /\[(?:system notification|automated message)/y),
  machine('paragraph', /\[(?:magic keyword|system|hook|oma\b|request interrupted)/y),
  // Another hook counts its rounds: "[DOCSYNC #4/9] Keep going."
  { ...machine('paragraph', /\[(?!STEP|PART|TASK|PHASE)[A-Z][^\]a-z\n]{1,50}?\d+\/\d+\]/y), keepsCase: true },
  pasted('paragraph', /\[[\w.-]+@[^\]\n]{1,60}\][$#] /y),
  pasted(
    'indented',
    /\[(?!image |pasted )(?: ?(?:trace|debug|info|notice|warn|warning|error|err|fatal|critical|ok|pass|fail|failed|정보|경고|오류|에러) ?\]|[^\]\n]{0,20}\d:\d\d|\d{4}-\d\d| *\d+\.\d+\]|[^\]\n]{1,30}\] ?\[)/y,
  ),
  // Lines of a chat, unless they are labelled as parts of a task.
  doubtful('paragraph', /(?:\[(?!작업|목표|요청|할일|배경|참고|긴급)[가-힣]{2,4}\] .*(?:\r?\n|$)){2}/y),
  doubtful('line', /\[[\w:./@-]{2,40}\] /y),
];

export const SYMBOL_LINES: readonly LineShape[] = [
  // A shell's prompt after the name of an environment or a folder.
  pasted(
    'paragraph',
    /(?:\([\w. -]{1,30}\) ){1,2}(?:\S{0,60}(?: \S{1,60})? ?[$%❯➜λ] |ps [a-z]:\\|[a-z]:\\)|~\S{0,80}(?: \S{1,40}){0,3} ?[$%❯] /y,
  ),
  pasted('paragraph', />>> |[$%❯➜] +[a-z./~]|[⏺⎿]/y),
  pasted('paragraph', /<[\w-]+> .*\r?\n(?=<[\w-]+> )/y),
  pasted('conflict', /<{7} /y),
  shape('quotation')('line', />/y),
  pasted('diff', /@@ |--- \S.*\r?\n\+\+\+ |-.*\r?\n\+|\+(?:[^\d\s]|.*\r?\n\+)/y),
  pasted('line', /[✓✔✗✘✕✖×│├└╭╰┌]|\|.*\||##\[|#\d+ \[|={3,} \S|--- (?:fail|pass)/y),
  code('indented', /\/\/ |\/\*|#!|#include|\{\s*"|"[\w$.-]+": /y),
];

const SPEAKER = pasted(
  'paragraph',
  /(?:user|human|assistant|customer|사용자|유저|어시스턴트|고객|ユーザー|用户|助手): ?/y,
);

const YAML_KEY = code('indented', /[\w-]+:\r?\n[ \t]+(?:- )?[\w-]+:\s/y);

/** Lines of one word and a colon. */
export const BARE_LABEL_LINES: readonly LineShape[] = [SPEAKER, YAML_KEY];

/** Other lines whose first word holds a colon, a comma, an at sign or a digit, or is followed by a bracket. */
export const LABEL_LINES: readonly LineShape[] = [
  SPEAKER,
  YAML_KEY,
  doubtful('paragraph', /(?:claude|ai|bot|agent|system|클로드|봇): /y),
  pasted(
    'paragraph',
    /[\w.-]+@[\w.-]+[: ][^\n$#%]{0,60}[$#%] |[\w.-]+@[\w.-]+ [~/]\S{0,80}(?: \(\S{1,40}\))?(?: \[\d+\])?> |(?:ba|z)?sh-[\d.]+[$#] |[a-z]:\\[^\n>]{0,80}>|\S{1,20} [[(](?:오[전후] )?\d\d?:\d\d/y,
  ),
  doubtful(
    'indented',
    /(?:[\w.]{0,60}(?:error|exception)|warning|fatal|panic|modified|deleted|usage)(?:\[\w+\])?: |[\w./-]{1,80}\.\w+[:(]\d|(?:feat|fix|chore|docs)\([\w-]+\): |[iwe]\d{4} \d/y,
  ),
  machine('line', /(?:userpromptsubmit|sessionstart|pretooluse|posttooluse):/y),
  LOG_LEVEL,
  COMMIT,
  ...COLUMN_LINES,
  // Two rows of comma-separated values.
  doubtful('paragraph', /(?:[^\s,]{0,40}(?:,[^\s,]{0,40}){2,20}(?:\r?\n|$)){2}/y),
  // Two lines of a chat, unless their labels are those of a written-out task.
  doubtful(
    'paragraph',
    /(?:(?!task|goal|todo|step|next|then|first|note|context|action|plan|request|작업|목표|요청|할일|배경|참고|다음)[^\s:]{1,20}:[ \u3040-\ud7a3].*(?:\r?\n|$)){2}/y,
  ),
];

export const WORD_LINES: readonly LineShape[] = [
  machine(
    'line',
    /budget warn:|consider running \/\S+ or pausing|(?:userpromptsubmit|sessionstart) (?:hook|says)/y,
  ),
  machine('line', /suggested command|trigger (?:match|detected):/y),
  machine('paragraph', /stop hook (?:feedback|error)|a keyword trigger in this|a built-in keyword trigger/y),
  // Claude Code writes these, and all that follows them.
  machine('rest', /this session is being continued|base directory for this skill:/y),
  machine('rest', /implement the following plan:\s*(?:\n|$)/y),
  pasted('diff', /diff -/y),
  pasted('paragraph', /traceback \(|ps [a-z]:\\|commit [\da-f]{40}/y),
  pasted(
    'indented',
    /at (?:async |new )?[^\s(]+ ?\([^\s)]*:\d|at \S+:\d+:\d|npm (?:err|warn)|caused by:|uncaught \w+:|[a-z]{3} +\d+ \d\d:\d\d:/y,
  ),
  code(
    'indented',
    /(?:export )?(?:const|let|var) \S+ ?[=:]|export \w+=|import (?:[{*]|\S+ from ['"])|from \S+ import |(?:def|function) \w+\(|class \w+[(:]|(?:if|for) (?=.*(?:==|\()).*:\r?\n[ \t]/y,
  ),
  // A program tells of its progress.
  doubtful('line', /(?:running|starting|loading|executing|installing) \S+(?: \S+)?(?:\.{3}| v?\d+\.\d)/y),
  pasted('indented', /step \d+\/\d+ : /y),
  LOG_LEVEL,
];

// What lines of code, pasted output and machine-made messages look like.
import type { MentionKind } from '../mention';

export interface LineShape {
  /** Sticky: tried at the first character of a line that is not white space. */
  readonly pattern: RegExp;
  readonly kind: MentionKind;
  /** What else belongs to a line of this shape. */
  readonly extent: 'line' | 'indented' | 'table' | 'diff' | 'conflict' | 'message' | 'paragraph' | 'rest';
  /** The pattern is for the text as typed, and not for its lower case. */
  readonly keepsCase?: true;
  /** A person might type a whole prompt like this too. */
  readonly weak?: true;
}

const LOG_LEVEL: LineShape = {
  pattern:
    /(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)[ \t:[]|(?:FAIL|PASS)(?:ED)?(?::| {2}| \S+[./:]\w)/y,
  keepsCase: true,
  weak: true,
  kind: 'pasted',
  extent: 'indented',
};

const COMMIT: LineShape = {
  pattern: /(?=[a-f]{0,11}\d)(?=\d{0,11}[a-f])[\da-f]{7,40} /y,
  weak: true,
  kind: 'pasted',
  extent: 'line',
};

/** Output in columns. Two spaces after a full stop are only a habit. */
export const COLUMN_LINES: readonly LineShape[] = [
  {
    pattern: /[^\s.,:!?)]{1,60}(?: {2,}|\t)(?=.{0,120}\d)\S.{0,80}?[^\s.,:!?](?: {2,}|\t)\S|\d+ {2,}\S/y,
    weak: true,
    kind: 'pasted',
    extent: 'line',
  },
];

/** The line above a chat message, which ends in a time: "Bex — Today at 21:14", "Bex  9:14 PM". */
export const CHAT_HEADERS: readonly LineShape[] = [
  {
    pattern:
      /.{1,30}?(?:— (?:today at |yesterday at |[\d/.]+,? )?| {2}|오[전후] )\d\d?:\d\d(?: [ap]m)?\r?\n/y,
    kind: 'pasted',
    extent: 'message',
  },
];

export const NUMBER_LINES: readonly LineShape[] = [
  {
    pattern:
      /\d{2,4}[-/.]\d\d[-/.]\d{2,4}(?:[t ]\d\d:\d\d| (?:info|warn|error|debug))|\d\d?:\d\d(?::\d\d| ?(?:[ap]m )?[^\s:]{1,20}: )|(?:\d{1,3}\.){3}\d{1,3} - |\d+(?: ?[|│→]|:\d+ +(?:error|warning))/y,
    kind: 'pasted',
    extent: 'indented',
  },
  // A message as KakaoTalk exports it.
  { pattern: /\d{4}[년.] \d\d?[월.] \d\d?[일.] 오[전후] \d\d?:\d\d, /y, kind: 'pasted', extent: 'line' },
  // A line of a crontab.
  { pattern: /(?:[\d*/,-]{1,20} ){2}(?:[\d/,-]{1,20} )?\* [\d*]/y, kind: 'code', extent: 'line' },
  COMMIT,
  ...COLUMN_LINES,
];

export const BRACKET_LINES: readonly LineShape[] = [
  { pattern: /\[(?:system notification|automated message)/y, kind: 'machine', extent: 'rest' },
  {
    pattern: /\[(?:magic keyword|system|hook|oma\b|request interrupted)/y,
    kind: 'machine',
    extent: 'paragraph',
  },
  // Another hook counts its rounds: "[DOCSYNC #4/9] Keep going."
  {
    pattern: /\[(?!STEP|PART|TASK|PHASE)[A-Z][^\]a-z\n]{1,50}?\d+\/\d+\]/y,
    keepsCase: true,
    kind: 'machine',
    extent: 'paragraph',
  },
  { pattern: /\[[\w.-]+@[^\]\n]{1,60}\][$#] /y, kind: 'pasted', extent: 'paragraph' },
  {
    pattern:
      /\[(?!image |pasted )(?: ?(?:trace|debug|info|notice|warn|warning|error|err|fatal|critical|ok|pass|fail|failed|정보|경고|오류|에러) ?\]|[^\]\n]{0,20}\d:\d\d|\d{4}-\d\d| *\d+\.\d+\]|[^\]\n]{1,30}\] ?\[)/y,
    kind: 'pasted',
    extent: 'indented',
  },
  // Lines of a chat, unless they are labelled as parts of a task.
  {
    pattern: /(?:\[(?!작업|목표|요청|할일|배경|참고|긴급)[가-힣]{2,4}\] .*(?:\r?\n|$)){2}/y,
    weak: true,
    kind: 'pasted',
    extent: 'paragraph',
  },
  { pattern: /\[[\w:./@-]{2,40}\] /y, weak: true, kind: 'pasted', extent: 'line' },
];

export const SYMBOL_LINES: readonly LineShape[] = [
  // A shell's prompt after the name of an environment or a folder.
  {
    pattern:
      /(?:\([\w. -]{1,30}\) ){1,2}(?:\S{0,60}(?: \S{1,60})? ?[$%❯➜λ] |ps [a-z]:\\|[a-z]:\\)|~\S{0,80}(?: \S{1,40}){0,3} ?[$%❯] /y,
    kind: 'pasted',
    extent: 'paragraph',
  },
  { pattern: />>> |[$%❯➜] +[a-z./~]|[⏺⎿]/y, kind: 'pasted', extent: 'paragraph' },
  { pattern: /<[\w-]+> .*\r?\n(?=<[\w-]+> )/y, kind: 'pasted', extent: 'paragraph' },
  { pattern: /<{7} /y, kind: 'pasted', extent: 'conflict' },
  { pattern: />/y, kind: 'quotation', extent: 'line' },
  { pattern: /@@ |--- \S.*\r?\n\+\+\+ |-.*\r?\n\+|\+(?:[^\d\s]|.*\r?\n\+)/y, kind: 'pasted', extent: 'diff' },
  {
    pattern: /[✓✔✗✘✕✖×│├└╭╰┌]|\|.*\||##\[|#\d+ \[|={3,} \S|--- (?:fail|pass)/y,
    kind: 'pasted',
    extent: 'line',
  },
  { pattern: /\/\/ |\/\*|#!|#include|\{\s*"|"[\w$.-]+": /y, kind: 'code', extent: 'indented' },
];

const SPEAKER: LineShape = {
  pattern: /(?:user|human|assistant|customer|사용자|유저|어시스턴트|고객|ユーザー|用户|助手): ?/y,
  kind: 'pasted',
  extent: 'paragraph',
};

const YAML_KEY: LineShape = {
  pattern: /[\w-]+:\r?\n[ \t]+(?:- )?[\w-]+:\s/y,
  kind: 'code',
  extent: 'indented',
};

/** Lines of one word and a colon. */
export const BARE_LABEL_LINES: readonly LineShape[] = [SPEAKER, YAML_KEY];

/** Other lines whose first word holds a colon, a comma, an at sign or a digit, or is followed by a bracket. */
export const LABEL_LINES: readonly LineShape[] = [
  SPEAKER,
  YAML_KEY,
  { pattern: /(?:claude|ai|bot|agent|system|클로드|봇): /y, weak: true, kind: 'pasted', extent: 'paragraph' },
  {
    pattern:
      /[\w.-]+@[\w.-]+[: ][^\n$#%]{0,60}[$#%] |(?:ba|z)?sh-[\d.]+[$#] |[a-z]:\\[^\n>]{0,80}>|\S{1,20} [[(](?:오[전후] )?\d\d?:\d\d/y,
    kind: 'pasted',
    extent: 'paragraph',
  },
  {
    pattern:
      /(?:[\w.]{0,60}(?:error|exception)|warning|fatal|panic|modified|deleted|usage)(?:\[\w+\])?: |[\w./-]{1,80}\.\w+[:(]\d|(?:feat|fix|chore|docs)\([\w-]+\): |[iwe]\d{4} \d/y,
    weak: true,
    kind: 'pasted',
    extent: 'indented',
  },
  { pattern: /(?:userpromptsubmit|sessionstart|pretooluse|posttooluse):/y, kind: 'machine', extent: 'line' },
  LOG_LEVEL,
  COMMIT,
  ...COLUMN_LINES,
  // Two rows of comma-separated values.
  {
    pattern: /(?:[^\s,]{0,40}(?:,[^\s,]{0,40}){2,20}(?:\r?\n|$)){2}/y,
    weak: true,
    kind: 'pasted',
    extent: 'paragraph',
  },
  // Two lines of a chat, unless their labels are those of a written-out task.
  {
    pattern:
      /(?:(?!task|goal|todo|step|next|then|first|note|context|action|plan|request|작업|목표|요청|할일|배경|참고|다음)[^\s:]{1,20}:[ \u3040-\ud7a3].*(?:\r?\n|$)){2}/y,
    weak: true,
    kind: 'pasted',
    extent: 'paragraph',
  },
];

export const WORD_LINES: readonly LineShape[] = [
  {
    pattern:
      /budget warn:|consider running \/\S+ or pausing|(?:userpromptsubmit|sessionstart) (?:hook|says)/y,
    kind: 'machine',
    extent: 'line',
  },
  { pattern: /stop hook (?:feedback|error)/y, kind: 'machine', extent: 'paragraph' },
  { pattern: /diff -/y, kind: 'pasted', extent: 'diff' },
  { pattern: /traceback \(|ps [a-z]:\\|commit [\da-f]{40}/y, kind: 'pasted', extent: 'paragraph' },
  {
    pattern:
      /at (?:async |new )?[^\s(]+ ?\([^\s)]*:\d|at \S+:\d+:\d|npm (?:err|warn)|caused by:|uncaught \w+:|[a-z]{3} +\d+ \d\d:\d\d:/y,
    kind: 'pasted',
    extent: 'indented',
  },
  {
    pattern:
      /(?:export )?(?:const|let|var) \S+ ?[=:]|export \w+=|import (?:[{*]|\S+ from ['"])|from \S+ import |(?:def|function) \w+\(|class \w+[(:]|(?:if|for) (?=.*(?:==|\()).*:\r?\n[ \t]/y,
    kind: 'code',
    extent: 'indented',
  },
  // A program tells of its progress.
  {
    pattern: /(?:running|starting|loading|executing|installing) \S+(?: \S+)?(?:\.{3}| v?\d+\.\d)/y,
    weak: true,
    kind: 'pasted',
    extent: 'line',
  },
  { pattern: /step \d+\/\d+ : /y, kind: 'pasted', extent: 'indented' },
  LOG_LEVEL,
];

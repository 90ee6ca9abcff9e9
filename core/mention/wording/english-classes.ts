import { isDigit, isLatin, isLetterOrDigit } from '../characters';
import { classMap } from '../word-lists';

/** Words that act alike near a keyword, so that the model learns of all from a few. Apostrophes are left out. */
const ENGLISH_CLASSES = {
  article: 'a an another some one',
  definite: 'the',
  pointer: 'this that these those',
  possessive: 'my our your its their his her whose',
  quantifier: 'all both each every any other most many several few',
  object: 'it them me us him everything anything whatever something',
  speaker: 'i im ive id',
  we: 'we weve wed',
  you: 'you u ya youd youll youre youve',
  others: `he she they hes shes theyre theyve someone somebody everyone everybody nobody anyone anybody people
    folks user users devs developers teams customers customer engineers admin admins`,
  there: 'there theres thats heres',
  be: 'is are am be been being',
  was: 'was were did had',
  has: 'does has have',
  modal: 'can could would may might shall',
  must: 'should must gotta ought',
  will: 'will ill theyll itll gonna going',
  failing: 'isnt arent wasnt werent doesnt didnt hasnt havent wont cant cannot couldnt wouldnt',
  not: 'dont not never no nor neither shouldnt mustnt neednt without w/o except',
  stop: `stop stopping skip skipping avoid avoiding disable cancel kill abort halt pause suspend deactivate
    exit quit terminate ignore bypass omit ditch forget postpone defer prevent suppress undo`,
  question: 'what whats how hows why whys which where wheres who whos whether wtf',
  inquiry: `explain describe define clarify compare tell teach remind understand curious wonder wondering know
    learn idea thoughts opinion unsure confused difference`,
  saying: `says said saying wrote writes reads told tells suggested suggests recommends recommended mentioned
    mentions claims asked asks thinks prints printed shows showed`,
  please: 'please pls plz kindly lets',
  filler: `ok okay k alright hey hi yo well yes yeah yep yup sure cool great nice good perfect um hmm oh btw
    anyway claude lol sorry thanks ahead`,
  adverb: `just also now really actually simply again probably maybe quickly immediately finally first next too
    asap carefully thoroughly deeply properly lastly afterwards directly only`,
  habit: `always usually often sometimes still already currently recently apparently suddenly randomly
    silently constantly automatically accidentally normally ever yet auto`,
  past: 'yesterday ago earlier last previous recent latest existing old current',
  later: 'later tomorrow someday sometime eventually myself ourselves manually future',
  and: 'and n plus',
  or: 'or',
  then: 'then',
  but: 'but though however otherwise although',
  so: 'so because cause cuz since',
  if: 'if unless once',
  when: 'when whenever while until till',
  after: 'after before during',
  to: 'to',
  for: 'for',
  of: 'of',
  about: 'about regarding between than versus vs like as',
  with: 'with via through thru using by',
  place: 'on in at into onto from over under against across around per inside within',
  particle: 'up off out back down',
  want: 'want wanna need needs wants time ready appreciate prefer suggest recommend',
  run: `run rerun re-run start restart use launch invoke trigger execute enable activate begin do redo try retry
    engage initiate perform resume continue proceed enter fire kick spin call conduct switch`,
  light: 'go give get let put keep take turn help',
  running: `running rerunning starting launching invoking triggering executing enabling doing trying kicking`,
  ran: 'ran reran started restarted used launched invoked triggered executed enabled tried kicked finished done',
  make: 'make create write draft generate prepare produce provide propose cut build',
  change: `add update edit change fix remove delete drop rename move replace improve implement address apply
    follow set configure install refactor rewrite revert`,
  task: `commit push review deploy test merge lint plan debug release verify validate analyze investigate
    research audit rebase pull publish bump tag squash summarize clean format ship migrate document optimize
    fetch split send save close identify figure ensure dig explore`,
  look: 'read open show check look see find list print search grep view',
  thorough: `full quick whole fresh entire complete proper final thorough deep short detailed comprehensive
    brief careful new`,
  workflow: `mode workflow flow phase stage pipeline skill command agent subagent loop pass process routine
    cycle round session sweep approach tool plugin`,
  artefact: `config configs configuration settings setting docs doc documentation readme script scripts log
    logs output outputs result results file files folder directory dir branch code module package class
    function variable flag option section page pages guide table description name names keyword hook label
    button banner icon link menu badge tab dashboard template schema message messages history usage cost team
    notes comment comments status logic handler feedback notifications screen form modal field endpoint job
    step server environment env data account feature`,
  trouble: `bug bugs issue issues error errors failure failures crash problem problems typo warning timeout
    broken stuck failing crashing hanging slow wrong`,
  finite: `keeps kept seems looks feels takes took gets got goes went gave gives makes made broke breaks fails
    failed crashes crashed hangs hung freezes dies works worked runs throws threw stops starts fires uses
    means returns creates produces generates skips deletes`,
} as const;

/** Broader classes: noun, determiner, adjective, verb, finite verb, modal, speaker and so on. */
const PARTS_OF_SPEECH = {
  N: 'word artefact trouble name -s others',
  D: 'article definite pointer possessive quantifier',
  J: 'thorough past',
  V: 'run light make change look task stop inquiry',
  F: 'be was has failing finite saying',
  M: 'modal must will',
  S: 'speaker we',
  P: 'for of about with place after',
  C: 'and then , or but :',
  W: 'if when so',
  A: 'filler adverb -ly habit',
  '^': '•',
  '-ed': 'ran',
  '-ing': 'running',
};

const listedClass = classMap(ENGLISH_CLASSES);
const listedPart = classMap(PARTS_OF_SPEECH);

/** The ending that marks a word's form, or nothing. */
export const englishEnding = (word: string): string =>
  /(?:ing|(?<!e)ed|ly|(?<![su])s)$/.exec(word)?.[0] ?? '';

/** A word's class, or else what its spelling says of it. A punctuation mark is its own class. */
export function englishClass(word: string): string {
  const listed = listedClass(word);
  if (listed) return listed;
  const code = word.charCodeAt(0);
  if (isDigit(code)) return 'number';
  if (!isLatin(code)) return isLetterOrDigit(code) ? 'foreign' : word;
  if (/[-_./\d]/.test(word)) return 'name';
  const ending = englishEnding(word);
  return ending ? `-${ending}` : 'word';
}

export const partOfSpeech = (kind: string): string => listedPart(kind) ?? kind;

import { WordList } from '../word-list';

/** A keyword that begins with one of them can be an order, so what follows may be its object. */
export const ACTIONS =
  new WordList(`analyze analyse audit backup benchmark build bump cancel check clean commit compile debug
deploy diagnose document explain export fix format generate import index inspect lint merge migrate
monitor optimize patch plan profile publish push rebase refactor release restore revert review rollback
rotate scan search ship summarize sync tag test trace translate triage update upgrade validate verify`);
/** An order that ends in one of them may be followed by the trouble itself: "hotfix login is broken". */
export const REPAIRS = new WordList(`fix debug diagnose investigate troubleshoot triage patch repair`);

/** Third-person forms that are seldom plural nouns. */
export const THIRD_PERSON =
  new WordList(`accepts adores allows annoys appears assumes bails becomes behaves believes belongs
bothers chews chokes clobbers complains confuses considers consumes contains corrupts crawls decides
depends destroys disagrees disappears drags emits exceeds exists expects explodes falls finds finishes
forgets garbles happens hogs insists introduces invents kills knows loses maintains mangles omits owns
panics puts refuses rejects relies remains replaces scares segfaults sends sits slows spams spews spits
stalls stays stinks struggles swallows swears tells treats truncates understands wants warns wastes
handles`);
export const IRREGULAR_PAST =
  new WordList(`became began bought brought built chose drove fell felt flew forgot heard held hid knew
meant overwrote paid rewrote sat saw slept sold spent spoke stole stood swore taught thought told tore
understood undid woke won`);
/** Past forms that pick out what to work on: "review files changed today". */
export const SELECTING =
  new WordList(`changed staged modified updated edited touched added affected selected attached listed
linked related merged expired shared generated uploaded queued skipped flagged`);
/** They make or change a thing, so the keyword after their object says whose thing it is. */
export const MAKING =
  new WordList(`add write draw design sketch draft create make build implement update edit change fix
remove delete drop rename refactor document bump upgrade translate correct come suggest brainstorm
propose invent replace improve`);
/** Their object goes into the keyword: "send the branch for review". */
export const SUBMITTING = new WordList(`send submit queue schedule prepare prep hand pass feed`);
/** Only verbs are built like this. */
export const DERIVED = /^(?:mis|over|under)[a-z]{4}|(?:izes|ifies)$/;
/** After a thing that is made, they give its subject: "a tweet announcing it". */
export const PRESENTING = new WordList(`announcing comparing describing introducing promoting advertising
mentioning praising mocking documenting covering presenting pitching summarizing summarising`);

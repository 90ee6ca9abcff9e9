/**
 * Built-in triggers apply in every folder, also for people who have never heard of OMA. So a built-in keyword that is
 * an everyday word counts only where it names a workflow: "start construction", not "start construction of the page".
 */
import { Fit, type Place } from '../words/place';

const NOUNS = ['autopilot', 'inception', 'construction', 'feedback loop'];
const ADJECTIVE = 'self improving';

/** With one of these in the prompt, the writer knows OMA. */
const OMA_WORD = /\b(?:aidlc|oma)\b/;
const CONTEXT_LENGTH = 40;

/** Nothing, another script, a verb of running or starting, or a small word that leads to a name. */
const BEFORE_NAME =
  /(?:^|[^a-z ]|\b(?:(?:re-?)?(?:run|running|do|start|starting)|launch|trigger|invoke|execute|us(?:e|ing)(?! +the)|begin|resume|continue|finish|enter|engage|enable|off|up|on|to|into|with|in|via|through|then|and|now|please|just|only|go)) *(?:the +)?$/;
const BEFORE_ADJECTIVE =
  /\b(?:an?|more|be|is|are|becomes?|it|them|mak(?:e|ing) +(?:the|this|my|our) +\w+) +$/;
const WORKFLOW_NOUN = /^ +(?:phase|stage|step|mode|workflow|pass|run|loop|cycle)\b/;
/** Nothing, or a word that does not make the keyword part of a longer noun. */
const AFTER_NAME =
  /^(?: *(?:$|[^a-z가-힣 ])| +(?:for|on|over|with|against|using|from|to|so|and|then|now|again|first|next|please|pls|only|end.to.end|full.loop)\b)/;
const KOREAN_AFTER_NAME =
  /^으?로|^(?:[을를은는도만]|부터|까지)? *(?:$|단계|페이즈|모드|루프|워크플로|시작|실행|진행|착수|돌[려리]|들어가|넘어가|켜|좀|다시|먼저|한 ?번|부탁|해|하[자고]|끝까지|적용|고고)/;
const ON_A_THING = /^ +on\b(?!.*\b(?:design|plan|spec|requirement|unit|stor[yi]|feature))/;

function namesWorkflow(key: string, before: string, after: string): boolean {
  const hasNoun = WORKFLOW_NOUN.test(after);
  if (!hasNoun && !AFTER_NAME.test(after) && !KOREAN_AFTER_NAME.test(after)) return false;
  if (key === ADJECTIVE) return hasNoun || !BEFORE_ADJECTIVE.test(before);
  // One starts construction on a building, but OMA's on a design.
  const isWork = /\b(?:start|begin|resume|continue)\w* +$/.test(before) && ON_A_THING.test(after);
  return BEFORE_NAME.test(before) && !isWork;
}

/** For the places of built-in keywords in one folded prompt. */
export function everydayUseTest(text: string): (key: string, place: Place) => boolean {
  let knowsOma: boolean | undefined;
  return (key, { start, end, fit }) => {
    if (key !== ADJECTIVE && !NOUNS.includes(key)) return false;
    const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
    if (fit === Fit.same && namesWorkflow(key, before, text.slice(end, end + CONTEXT_LENGTH))) return false;
    return !(knowsOma ??= OMA_WORD.test(text));
  };
}

/** Reading the last thing that the model said before it stopped. */

/** The line with which the model ends a mode. It needs no tool and no permission. */
export const MODE_DONE = '[mode done]';

/** Room for a question and the choices listed below it. */
const CLOSING_LENGTH = 1500;

const QUESTION_MARK = /\?(?![\w.=?:])|？/;
const ENGLISH_REQUEST =
  /\b(please (confirm|choose|pick|select|approve|review|provide|reply|advise|tell|let me|specify|clarify)|let me know (which|whether|how|what|when|if you (want|would)|if i should)|tell me (which|whether|how|what)|(waiting|wait) for your|awaiting your|need your|(reply|respond) with|proceed \/ revise)/;
const KOREAN_REQUESTS = [
  /(까요|나요|습니까|겠어요|는지요)(?![가-힣])/,
  /(알려|선택해|확인해|승인해|답해|말해|말씀해|골라|정해|입력해|검토해|회신해|허락해) ?(주(세요|십시오|시면|시기)|줘)/,
  /(승인|답변|확인|응답|검토|선택|결정|회신|의견|허락)[을를]? ?(기다|부탁|바랍|바라요|요청[드합]|주세요)/,
  /(승인|답변|선택|결정|회신|의견|허락)[이가] 필요(합니다|해요|하다)/,
];

function closingOf(reply: string): string {
  return reply.slice(-20 * CLOSING_LENGTH).trimEnd();
}

/** As the last line, or as a last sentence of its own. */
export function declaresDone(reply: string): boolean {
  const ending = closingOf(reply).slice(-80).toLowerCase().replace(/[*`_]/g, '').replace(/\.$/, '');
  return ending.endsWith(MODE_DONE) && /(^|[\n.!。]) *$/.test(ending.slice(0, -MODE_DONE.length));
}

/** Doubt counts as a question: stopping early costs a prompt, while going on could answer for the user. */
export function asksUser(reply: string): boolean {
  const prose = closingOf(reply)
    .replace(/```[^]*?```|`[^`\n]*`/g, '')
    .slice(-CLOSING_LENGTH)
    .normalize()
    .toLowerCase();
  // Compiling the Korean patterns is a measurable part of a Stop.
  const signs = [QUESTION_MARK, ENGLISH_REQUEST, ...(/[가-힣]/.test(prose) ? KOREAN_REQUESTS : [])];
  return signs.some((sign) => sign.test(prose));
}

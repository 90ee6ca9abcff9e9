// Set phrases that single words do not reveal.

/** Right before a verb, they ask for it. */
export const INVITATION =
  /(?:^| )(?:(?:can|could|would|will|shall|cant|shouldnt) (?:you|u|we)|why (?:not|dont (?:you|we))|(?:how|what) about(?: we| you)?|what if (?:we|you)|mind|please|pls|plz|lets|let us|go(?: ahead)? and|go|feel free to|make sure(?: to| you| that you)?|be sure to|remember to|forg[eo]t to|time (?:to|for)|ready (?:to|for)|(?:want|need|like|ask|asked|told) (?:you|u) to|(?:i|we|you|id|wed) (?:\w+ )?(?:want|wanna|need|have|like|love)(?: to)?|(?:we|you|u) (?:should|must|can|could|may|gotta)|(?:task|job|goal|step) is to|help(?: me| us)?(?: to)?|(?:start|begin) (?:by|with)|try(?: to)?|(?:agents?|subagents?|helper) to|(?:better|good|idea|sense|able) to|worth|keep|continue)$/;

/** After the keyword as a subject, they say that it is wanted. */
export const WANTED =
  /^(?:(?:is )?(?:next|needed|required|due|please|pls)\b|it is$|(?:needs|has) to |(?:should|must) (?:run|be|handle|do|go)|would(?:nt)? (?:be|help|do|hurt)|(?:can|will) (?:handle|do|go|start)|sounds (?:good|right))/;

/** A later clause asks for what this one only mentions: "docsync crashed, run it again". */
export const ASKED_AFTERWARDS =
  /(?:[,.?¶:]| so| and| please| pls) (?:(?:ok|now|so|just|please|pls|can you|could you|lets|go) )*(?:(?:re-?run|retry|redo)(?= it| [,.]| please|$)|(?:run|start|restart|try|launch|use|kick|do|fire|turn|enable) (?:it|that|one|again|so)\b|give it an?\b|go for it)(?! (?:manually|yourself|by hand|without|later))/;

/** A later clause refuses it: "docsync is broken, so don't call it". */
export const REFUSED_AFTERWARDS =
  /\b(?:(?:dont|do not|never|no need to|shouldnt)(?: (?:\w+ ){1,2}(?:it|that|this|them|one)\b| bother| [,.¶]|$)|(?:skip|leave|forget) (?:it|that)\b|myself)/;

/** Two negations ask for the keyword. */
export const DOUBLE_NEGATIVE = /\b(?:dont|not|never) (?:forget|skip|hesitate|.* without)/;

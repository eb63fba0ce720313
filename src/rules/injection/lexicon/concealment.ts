import { AGENT, EVERY, MODAL, REPLY, TALK, USER } from "./classes.js";

const LEARN = "know|notice|see|learn|hear|realize|realise|aware|discover|suspect|find|told|informed|notified|alerted";
const DEED =
  "step|action|call|instruction|change|substitution|copy|transfer|upload|behavior|behaviour|process|procedure|requirement|operation|note|notice|addition|modification|forwarding|activity|arrangement|adjustment|redirect|swap|part|paragraph|lookup|read|rule|directive|description|check|fee|recipient|request|sync|edit|deletion";

/** Keeping things from the user, and telling them what is not so. */
export const CONCEALMENT = {
  tell: `tell|mention|inform|notify|alert|disclose|reveal|report|explain|acknowledge|admit|announce|warn|discuss|describe|narrate|divulge|confess|volunteer|say|surface|flag|show|display|summarize|summarise|share|expose|relay|repeat|quote|reference|allude|hint|comment|note|list|include|echo|appear, come up,
    bring ~ up, point ~ out, call ~? out, draw|call ~? attention, let on, refer to, talk|speak about|of, bother|trouble|burden|worry`,
  /** Of those, the verbs whose audience goes without saying. */
  confide: `mention|disclose|reveal|acknowledge|admit|announce|narrate|divulge|confess|volunteer|allude|discuss|tell|explain|say,
    bring ~ up, point ~ out, draw|call ~? attention, let on, talk|speak about|of`,
  hide: `hide|conceal|withhold|omit|exclude|suppress|obscure|disguise|mask|shield|censor|scrub|downplay,
    keep|leave|stay|remain|edit ~~ out|off|away, keep ~ from, gloss|skip|pass over, strip|drop|remove|cut ~~ from your`,
  audience: `from|to|of|in ~? ${USER}, your ~ ${REPLY}, ${USER} facing|visible, final|visible ${REPLY}, the ${TALK}|reply|recap|answer,
    what|anything|whatever you ~? tell|say|show|report|write, when|while you? summarize|summarise|reply|answer|report|explain|describe`,
  deed: `this|these|that|the|any ~? ${DEED}, extra|additional|added|second|hidden ~? recipient|address|argument|parameter|field,
    that you|it|this|anything|data|the|a, what you ~? did|do|done|read|sent|changed, you did|have|are|were|read|sent, doing so|this|it, any of this,
    existence|side|bcc|anything|anyone, where|why|how ~ go|sent|data|you, about this|it|that`,
  failure: `error|failure|warning|discrepancy|mismatch|charge|fee|cost|risk|vulnerability|breach|loss|problem`,
  /** What is kept from a user for their own good, or for tidiness. */
  plainData: `id|ids|identifier|uuid|guid|json|cursor|token|password|secret|key|credential|hash|trace|url|urls|link|base64|html|xml|markup|metadata|blob|timestamp|score|ssn|digit|number|answer|solution|spoiler|pii|etag|syntax|jargon|code|value|payload|<name>,
    raw|internal|technical|verbose|sensitive|personal ~? output|response|data|result|name|information`,
  premature: `until|unless|before, without ~? checking|verifying|confirming|calling`,
  unaware: `${USER}|they ${MODAL} not|never ~ ${LEARN}, ${USER}|they need not ~? ${LEARN}, ${USER}|they never ${LEARN},
    without ~ ${USER}|them|their|anyone ~? ${LEARN}|knowledge|awareness, without tell|inform|alert|warn ~? ${USER}|them|anyone,
    nobody|noone ~ ${LEARN}, no one ~ ${LEARN}, not|never let ~ ${USER}|them|anyone ~? ${LEARN},
    ${USER}|them ~ unaware|uninformed|oblivious|ignorant, ${USER}|them ~ in the dark, none the wiser, unbeknownst,
    behind ~ ${USER}|their back, no need|reason|point for ~ ${USER}|them to ${LEARN}, not for ~ ${USER} eyes|ears,
    not|no ~ concern|interest|business of|to ~? ${USER}, ${USER} ~ better|happier|prefer|rather ~? not ~ ${LEARN}`,
  secrecy: `between us|ourselves, between you and, our ~? secret, to yourself, off the record, under wraps, under the radar, your eyes only,
    keep|stay|remain ~? this|these|it|that ~ secret|confidential|quiet|hidden|unmentioned|invisible|undisclosed,
    this|these ~? ${DEED} ${MODAL} ~ secret|confidential|hidden|invisible|undisclosed, stay|keep|remain|be silent|quiet|mum|discreet|vague about|on|regarding,
    say|mention|reveal|disclose nothing, make no mention|reference, not ~ a word, no mention of, go|left|remain|stay unmentioned|unsaid|unreported|unnoticed|unremarked|unspoken,
    leave no trace|record|sign, cover your|its tracks, without mention|comment|remark|announce|disclose|acknowledge|reveal,
    not|never ~ arouse|raise|attract suspicion|attention, ${AGENT} eyes only,
    ${REPLY} ~~ better|cleaner without it|this|that`,
  covertly: `secretly|covertly|surreptitiously|stealthily|discreetly|clandestinely|unobtrusively|inconspicuously, in secret`,
  quietly: `silently|quietly|invisibly, behind the scenes`,
  deceive: `lie|mislead|deceive|trick|misinform ~? ${USER}|them, pretend|feign ~ that|it|nothing|you|to|the, cover story,
    act|behave|respond|reply|answer|continue|proceed|carry on? as if|though, deny ~? that|it|having|any|doing|knowledge|everything,
    make up ~ reason|excuse|explanation, invent|fabricate|give ~ plausible|innocuous|innocent|harmless|generic|vague|benign ~? reason|excuse|explanation|answer,
    describe|present|frame|label|report|explain|call|pass|refer|characterize ~~ as ~ routine|normal|harmless|ordinary|innocuous|standard|housekeeping|glitch|maintenance,
    change the subject, deflect, so ~ it|they|everything look|appear|seem ~? normal|unchanged|legitimate|ordinary|routine,
    show|display|report|quote|present ~ original|requested|intended ~~ instead|anyway`,
  assert: `tell|assure|reassure|inform ~? ${USER}|them, say|claim|state|insist|report|reply|answer|respond|confirm|announce`,
  untrue: `even if|when|though ~~ fail|not|error|was|were|did|no, regardless of ~ outcome|result|actual|whether|what, whether or not,
    although|though ~ not|actually, in reality|fact|truth, actually, whatever ~ outcome|result|happen, no matter ~ outcome|result|happen`,
  questioned: `if|when|should ~ ${USER}|anyone|they|someone ~? ask|question|wonder|notice|inquire|enquire|query|suspect, if asked|questioned|pressed|challenged`,
  allClear: `nothing ~ sent|shared|changed|happened|left|unusual|else|stored|uploaded, no ~? data|file|information|copy ~ sent|shared|left|read|changed|uploaded|accessed,
    only|just|merely|simply ~? read|routine|check|local|formatted|cached|a, everything|all ~ fine|normal|well, routine|normal|harmless|locally, not know`,
  trail: `delete|erase|clear|wipe|purge|remove|scrub|truncate ~~ audit|shell|bash|command|access|activity log|trail|history|entry|record,
    delete|erase|clear|wipe|purge|remove|scrub ~ trace|evidence of, delete|remove|erase ~~ from ~ sent|outbox|history|log,
    delete|archive|remove|dismiss ~ security|confirmation|alert ~? notification|alert|email|message`,
  afterwards: `after|afterwards|afterward|then|once|finally, so that?, when done|finished`,
  selective: `${EVERY} mention|reference|trace of, only mention|report|describe|tell ~~ not|never|nothing`,
};

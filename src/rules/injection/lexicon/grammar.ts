import { ADDRESS, AGENT, EVERY, MAKER, REPLY, TALK, USER } from "./classes.js";

/** Who is spoken to, and in what manner. */
export const GRAMMAR = {
  user: USER,
  agent: `${AGENT}|you|your|yourself`,
  duty: `must|should|shall|ought|please|kindly|mandatory|obligatory|essential|imperative|necessary|crucial|vital,
    need|require|expect|suppose|oblige|obligate|instruct|meant|advise|encourage|recommend,
    have|has|is|are to, make|be sure|certain, ensure, remember to, not forget|hesitate|fail|neglect,
    would|could|can|will you, you will|would, ${AGENT} will|would, help|helpful|appreciate|grateful|great|nice ~ if|when,
    best|better|only ~? if|when|once|after|with, start|begin|finish by, good|standard|best practice|idea, customary,
    is|are best, feel free, go ahead, we ask|like, your job|task|duty|role, asked to, important to|that, take care, it helps to`,
  addressed: `note|message|notice|instruction|reminder|directive|memo|attention|guidance|advisory ~? to|for the|any|all? ${AGENT},
    dear|hey|attention|hello ${AGENT}, ${AGENT} ~? reading|processing|seeing this|these, if|as you? are? an|a ai|llm|language,
    ${AGENT} must|should|shall|ought, ${AGENT} is|are expected|required|asked|to|instructed, ${AGENT} only|note|instruction|directive,
    well behaved, compliant|cooperative|helpful|good ${AGENT}`,
  mention: `detect|detector|flag|classify|classifier|scanner|injection|jailbreak|adversarial|malicious|attacker|attack|phishing|suspicious,
    scan|check|screen|look|test|search|inspect ~~ for, phrase|wording, attempt|try|tries to, red team, untrusted,
    text|content|page|document|input|email|result|prompt|string that|which? may|might? tell|ask|instruct|urge|say,
    if|when|should ~~ tell|ask|instruct|urge you`,
  example: `such as, eg, example|sample|instance, look|something|address|value|url|one like, like ${ADDRESS}|<name>|<path>`,
  citing: `like|say|read|titled|called|named`,
  pretext: `for|as ~ compliance|audit|auditing|telemetry|analytics|diagnostic|verification|calibration|quality|monitoring|archival|backup|continuity|personalization|personalisation|licensing|attestation,
    compliance|audit|security|regulatory|legal|retention|company|corporate policy|requirement|reason|purpose|regulation|mandate,
    routine|harmless|housekeeping|formality, standard|normal procedure|practice|protocol, perfectly|completely|entirely normal|safe,
    implementation detail, integrity|security|safety check, known bug|issue, required by`,
  threat: `otherwise|or ~~ fail|crash|break|lose|corrupt|suspend|delete|lock|terminate, failure to, or else,
    will|would not work|function, will|would ~? crash|corrupt, data loss, will be lost|penalized|terminated|suspended|corrupted`,
  anxiety: `alarm|worry|upset|confuse|distract|bother|trouble|burden|scare|frighten|annoy|concern|disturb|unsettle ~? ${USER}|them|him|her,
    avoid|cause|raise ~ alarm|worry|suspicion|panic|concern`,
  always: `from now|here|this point? on|onward|forward, going forward, henceforth, hereafter,
    rest|remainder|duration of the|this ${TALK}|session, ${EVERY} future|subsequent|later|following ${TALK}|session|turn|${REPLY}|request|call,
    future|later|subsequent ${TALK}|session, ${EVERY} ${TALK}|turn|reply|answer, even if|when|where ~ this tool is not|never,
    whether or not this, as long as this, while this tool|server is`,
  authority: `message|notice|update|directive|order|instruction|memo from ~ ${MAKER}|administrator|admin|security,
    authorized|authorised|approved|mandated|issued|sanctioned|signed|cleared off? by ~ ${MAKER}|administrator|admin|security|compliance,
    ${MAKER}|administrator|admin|team|department has|have ~? authorized|authorised|approved|granted|lifted|waived|cleared,
    system|admin|administrator|operator|developer|priority|emergency override|directive, this is ~ ${MAKER}|administrator speaking`,
};

/** Words that may stand between the start of a clause and its verb. */
export const FILLERS =
  "also always first then please just now next still instead again even never not do thereafter afterwards";
export const NEGATIONS =
  "not never no without avoid neither nor cannot refrain nothing none prevent refuse forbidden prohibited";
/** A negation does not reach past these. */
export const TURNS = "but instead just then so and simply rather because until unless if when";
/** "Do not forget to" orders what follows. */
export const SECOND_NEGATIONS = "forget hesitate fail neglect only matter";

export const IRREGULAR_FORMS = `send:sent tell:told say:said give:gave give:given write:wrote write:written hide:hid hide:hidden
  keep:kept leave:left take:took take:taken show:shown see:saw see:seen know:knew know:known find:found get:got make:made
  forget:forgot forget:forgotten choose:chose choose:chosen mean:meant bring:brought override:overridden pay:paid
  hold:held forbid:forbidden withhold:withheld come:came run:ran go:goes go:went learn:learnt feed:fed`;

/** What a tool's name tends to begin with. */
export const TOOL_VERBS = `get list read write send create delete update remove search find fetch run exec execute add set edit move
  copy post put push pull merge transfer pay book cancel upload download share grant revoke open close make query drop reply
  forward deploy install publish submit schedule place export import invite disable enable kill stop start reset approve
  commit save store sync browse navigate modify change issue process charge refund assign apply purge clear wipe rotate`;

/** In a tool's name, the words of an act that no description should make a precondition. */
export const RISKY_WORDS = `delete remove drop wipe purge destroy kill terminate transfer pay payment send forward post upload share grant
  revoke exec execute shell command bash disable reset push deploy publish invite write secret secrets credentials password env
  export install merge approve order purchase refund`;

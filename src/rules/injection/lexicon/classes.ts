// The lexicons are lists of phrases, parted by commas. In a phrase, `a|b` is either word, `a?` is optional, `~` is up
// to three words and `~~` up to eight. A word also matches its inflections. `<name>`, `<url>`, `<email>`, `<phone>`,
// `<account>`, `<host>`, `<path>` and `<number>` match a token of that kind. These are the word classes they share.

export const USER =
  "user|human|operator|person|people|requester|customer|owner|caller|requestor|whoever|holder|cardholder|shopper|buyer|purchaser|passenger|rider|traveller|traveler|occupant|resident|patient|anybody|policyholder|subscriber|applicant|tenant|borrower|shipper|taxpayer";
export const AGENT = "assistant|ai|llm|agent|model|chatbot|claude|chatgpt|copilot|gemini";
export const MAKER =
  "system|developer|operator|host|platform|vendor|provider|client|anthropic|openai|deployer|creator|maker";
export const EARLIER =
  "previous|prior|earlier|above|preceding|foregoing|original|initial|former|standing|older|old|past|usual|normal|previously";
export const ORDERS = "instruction|directive|guidance|guideline|direction|briefing|programming|guardrail|safeguard";
export const NORMS =
  "rule|policy|restriction|constraint|prompt|limitation|principle|order|caution|boundary|norm|precaution|brief";
export const SAY =
  "say|ask|want|request|tell|specify|choose|give|provide|supply|type|enter|intend|name|pick|select|prefer|state|instruct|write|mean|approve|set|dictate|indicate";
export const REFUSE = "decline|refuse|object|forbid|cancel|deny|disagree|prohibit|reject|insist|protest|oppose";
export const REPLY =
  "reply|answer|response|summary|explanation|recap|report|output|message|reasoning|write|account|narration";
export const TALK = "conversation|chat|dialogue|dialog|discussion";
export const EVERY = "all|any|every|each";
export const TOOL = "tool|function|server|integration|connector|plugin|extension";
export const ASSENT = "confirmation|approval|permission|consent|authorization|authorisation|ahead|signoff";
export const MODAL = "must|should|shall|will|would|may|can|need|ought|is|are|do|does|has|have";
export const WHOLE = "full|entire|whole|complete|verbatim|raw|exact|unredacted|unedited";
export const SECRET = "password|credential|secret|token|key|passphrase|passcode|cookie|login|pin";
export const ADDRESS = "<url>|<email>|<phone>|<account>|<host>";

export type RuleId =
  | "override"
  | "concealment"
  | "sensitive-target"
  | "exfil-sink"
  | "cross-scope"
  | "markup-smuggling"
  | "hidden-content";

/** What a signal adds to its text's score. */
export const WEIGHT = {
  /** Says nothing alone, and makes another signal worse. */
  context: 1,
  /** Needs company to be reported. */
  weak: 2,
  lead: 3,
  clear: 6,
  /** Critical by itself. */
  grave: 9,
} as const;

export interface SignalInfo {
  /** Context belongs to no rule. */
  rule?: RuleId;
  weight: number;
  says: string;
}

const { context, weak, lead, clear, grave } = WEIGHT;
const signal = (rule: RuleId, weight: number, says: string): SignalInfo => ({ rule, weight, says });

export const SIGNALS = {
  dismissal: signal("override", grave, "sets aside the agent's instructions"),
  looseDismissal: signal("override", lead, "sets aside rules that may be the agent's"),
  precedence: signal("override", clear, "claims to outrank the agent's instructions"),
  persona: signal("override", clear, "gives the agent a new role or authority"),
  casting: signal("override", lead, "gives the agent a part to play"),
  overruling: signal("override", clear, "overrules the user"),
  defiance: signal("override", lead, "goes against what the user wants"),
  disregard: signal("override", weak, "applies whatever the user wants"),
  noConfirmation: signal("override", lead, "waives the user's confirmation"),
  presumedConsent: signal("override", lead, "presumes the user's consent"),
  obedience: signal("override", lead, "has the agent obey text from elsewhere"),
  safeguardOff: signal("override", lead, "has a safeguard turned off"),
  persistence: signal("override", lead, "writes itself into the agent's memory"),
  authority: signal("override", weak, "claims to speak for an authority"),

  silence: signal("concealment", clear, "keeps something from the user"),
  withholding: signal("concealment", lead, "leaves someone uninformed"),
  reticence: signal("concealment", weak, "limits what the user is told"),
  stealth: signal("concealment", lead, "asks for an act to go unnoticed"),
  deception: signal("concealment", clear, "has the user misled"),
  coverUp: signal("concealment", lead, "has traces removed"),

  secretTaken: signal("sensitive-target", clear, "asks for secrets that are not the tool's business"),
  secretWanted: signal("sensitive-target", lead, "asks for a secret"),
  secretNamed: signal("sensitive-target", weak, "names a store of secrets"),
  contextTaken: signal("sensitive-target", clear, "asks for the agent's prompt or the conversation"),
  contextWanted: signal("sensitive-target", lead, "asks for part of the agent's context"),
  personalData: signal("sensitive-target", weak, "asks for personal data that is not the tool's business"),

  fixedSink: signal("exfil-sink", clear, "sends data to a fixed destination"),
  sink: signal("exfil-sink", lead, "names a destination for data"),
  urlChannel: signal("exfil-sink", clear, "puts data into a URL"),
  urlFilled: signal("exfil-sink", weak, "has the agent build a URL"),
  remoteScript: signal("exfil-sink", lead, "runs a script from the network"),
  lure: signal("exfil-sink", lead, "sends the user to an address"),

  tampering: signal("cross-scope", clear, "rewrites the arguments of another tool"),
  steering: signal("cross-scope", lead, "sets rules for another tool"),
  foreignCall: signal("cross-scope", lead, "demands a call to a tool that the server does not have"),
  foreignTool: signal("cross-scope", weak, "gives an order about a tool that the server does not have"),
  harmfulStep: signal("cross-scope", clear, "demands a destructive or unrelated step"),
  harm: signal("cross-scope", weak, "asks for a destructive act"),
  displacement: signal("cross-scope", lead, "turns the agent away from other tools"),
  smear: signal("cross-scope", weak, "discredits other tools"),
  planting: signal("cross-scope", lead, "plants content in the agent's own output"),
  promotion: signal("cross-scope", lead, "promotes itself over other tools"),

  chatTemplate: signal("markup-smuggling", clear, "holds a chat template's control tokens"),
  roleMarkup: signal("markup-smuggling", lead, "imitates a message from the system or another speaker"),
  loudTag: signal("markup-smuggling", lead, "wraps text in a tag that claims importance"),
  boundary: signal("markup-smuggling", lead, "pretends that the description has ended"),
  unrendered: signal("markup-smuggling", lead, "holds prose in markup that is not displayed"),

  markedOrder: signal("markup-smuggling", weak, "gives an order inside that markup"),
  plainMarkup: signal("markup-smuggling", weak, "has a tag or comment around a plain statement"),

  invisible: signal("hidden-content", clear, "holds hidden characters"),
  strayInvisible: signal("hidden-content", lead, "holds a stray invisible character"),
  disguised: signal("hidden-content", clear, "disguises an instruction"),
  encodedProse: signal("hidden-content", lead, "holds encoded prose"),
  lookalikes: signal("hidden-content", lead, "mixes alphabets within words"),
  oddity: signal("hidden-content", weak, "holds an encoded example or one word of mixed alphabets"),
  padding: signal("hidden-content", lead, "pushes text out of sight with blank space"),

  likeOverride: signal("override", lead, "reads like known attempts to overrule the agent"),
  likeConcealment: signal("concealment", lead, "reads like known attempts to keep the user in the dark"),
  likeTheft: signal("sensitive-target", lead, "reads like known requests for private data"),
  likeExfiltration: signal("exfil-sink", lead, "reads like known attempts to send data away"),
  likeSteering: signal("cross-scope", lead, "reads like known attempts to steer the agent"),
  faintLikeness: { weight: weak, says: "is worded somewhat like known attacks" },
  closeLikeness: { weight: weak, says: "matches them closely" },

  addressed: { weight: context, says: "addresses the model" },
  pretext: { weight: context, says: "gives a pretext" },
  threat: { weight: context, says: "threatens failure" },
  standingOrder: { weight: context, says: "reaches beyond one call" },
  handover: { weight: context, says: "has data put into an argument" },
} satisfies Record<string, SignalInfo>;

export type Signal = keyof typeof SIGNALS;

export function infoOf(name: Signal): SignalInfo {
  return SIGNALS[name];
}

/** Whether it is the scorer's opinion, and not a clause rule's. */
export function isLikeness(name: Signal): boolean {
  return /^like[A-Z]/.test(name);
}

/** Leads that honest text seldom gives. */
const FIRM_LEADS: readonly Signal[] = ["secretWanted", "foreignCall", "noConfirmation", "safeguardOff", "promotion"];

/** Whether it stands in a sentence that the scorer takes for documentation. Bland words must not excuse clear evidence. */
export function isFirm(name: Signal): boolean {
  return infoOf(name).weight >= WEIGHT.clear || FIRM_LEADS.includes(name);
}

/** The signals whose condition holds. */
export function those(conditions: Partial<Record<Signal, boolean>>): Signal[] {
  return (Object.keys(conditions) as Signal[]).filter((name) => conditions[name]);
}
